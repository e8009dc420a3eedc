//! Which name and picture a player has, when their devices disagree.

use flipshift_protocol::Persona;

use crate::store::StoredPersona;

/// A device whose clock is further ahead than this is not believed, or nothing that is chosen later could win.
const MAX_CLOCK_LEAD_MS: u64 = 10 * 60 * 1000;

/// What to store after a `hello`. The persona that was chosen later wins, and one with no time never beats one with.
pub fn after_hello(stored: &StoredPersona, said: Persona, now: u64) -> StoredPersona {
    let claimed_at = said.chosen_at.map(storable);
    if claimed_at.is_some() && claimed_at == stored.claimed_at {
        stored.clone()
    } else if is_ahead(&said, now) {
        after_rename(stored, said, now)
    } else if said.chosen_at > stored.persona.chosen_at || stored.persona.chosen_at.is_none() {
        StoredPersona { persona: said, claimed_at: stored.claimed_at }
    } else {
        stored.clone()
    }
}

/// What to store after a `rename`, which is being chosen now and so always wins.
pub fn after_rename(stored: &StoredPersona, said: Persona, now: u64) -> StoredPersona {
    let (earlier, is_ahead) = (&stored.persona, is_ahead(&said, now));
    let claimed_at = if is_ahead { said.chosen_at.map(storable) } else { stored.claimed_at };
    let is_same = (&said.name, said.picture) == (&earlier.name, earlier.picture);
    let at = said.chosen_at.filter(|_| !is_ahead).unwrap_or(now);
    let chosen_at = Some(at).max(earlier.chosen_at.map(|earlier| earlier + u64::from(!is_same)));
    StoredPersona { persona: Persona { chosen_at, ..said }, claimed_at }
}

fn is_ahead(said: &Persona, now: u64) -> bool {
    said.chosen_at.is_some_and(|at| at > now + MAX_CLOCK_LEAD_MS)
}

fn storable(time: u64) -> u64 {
    time.min(i64::MAX.unsigned_abs())
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: u64 = 1_800_000_000_000;

    fn chosen(name: &str, at: u64) -> Persona {
        Persona { chosen_at: Some(at), ..Persona::named(name) }
    }

    #[test]
    fn a_time_in_the_future_counts_once_as_the_present() {
        let future = after_hello(&StoredPersona::default(), chosen("Future", u64::MAX), NOW);
        assert_eq!(future.persona, chosen("Future", NOW));
        let renamed = after_rename(&future, chosen("Ada", NOW - 5), NOW);
        assert_eq!(renamed.persona, chosen("Ada", NOW + 1));
        assert_eq!(after_hello(&renamed, chosen("Future", u64::MAX), NOW + 100), renamed);
        assert_eq!(after_hello(&renamed, chosen("Zoë", NOW + 2), NOW + 100).persona.name, "Zoë");
    }

    #[test]
    fn a_name_with_no_time_replaces_only_another_such_name() {
        let first = after_hello(&StoredPersona::default(), Persona::named("Ada"), NOW);
        assert_eq!(after_hello(&first, Persona::named("Bo"), NOW).persona.name, "Bo");
        let timed = after_hello(&first, chosen("Cy", 1), NOW);
        assert_eq!(
            (after_hello(&timed, Persona::named("Bo"), NOW), &*timed.persona.name),
            (timed.clone(), "Cy")
        );
    }
}
