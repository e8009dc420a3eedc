//! What a screen shows while it waits for a server's answer, or when none will come.

use flipshift_link::End;

use crate::screens::prelude::*;

pub fn view(query: Option<&ServerQuery>, fetching: String) -> El {
    let failed = query.and_then(|query| Some((query, query.answer.as_ref()?.as_ref().err()?)));
    let Some((query, end)) = failed else {
        return panel().child(text(fetching, BODY).muted().centered());
    };
    let cause = match end {
        End::Unreachable(cause) => words::unreachable(&query.place, cause),
        End::Refused(refusal) => words::refused(refusal),
        End::Left | End::Removed => t!("server-ended"),
    };
    let (label, next) = match end {
        End::Refused(refusal) if let Some(code) = refusal.challenge_to_open() => {
            (t!("go-to-challenge"), ChallengePage::open(&query.place, code))
        }
        _ => (t!("try-again"), route::reload()),
    };
    panel().child(text(cause, BODY)).child(button(Tone::Primary, None, label, next))
}
