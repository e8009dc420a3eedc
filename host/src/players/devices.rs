//! Lists and revokes a player's devices, and brings a player back with a recovery key.

use flipshift_engine::record::PlayerId;
use flipshift_protocol::{Device, DeviceId, DeviceList, Paired, Problem, Recovery, RecoveryKey};

use super::{Caller, PlayerService};
use crate::{
    limits::{Address, Quota},
    store::{Account, StoredDevice, TokenHash, Voucher},
};

impl PlayerService {
    pub async fn devices(&self, caller: Caller) -> Result<DeviceList, Problem> {
        caller.require_own_device()?;
        Ok(device_list(&self.account(caller).await?, caller))
    }

    /// Closes the device's connections here at once. Other nodes do so when they read the store's notice.
    pub async fn revoke(&self, caller: Caller, id: &str) -> Result<(), Problem> {
        caller.require_own_device()?;
        let (devices, id) = (self.account(caller).await?.devices, id.parse::<DeviceId>().ok());
        let device = devices.iter().find(|it| Some(it.id) == id).ok_or(Problem::NoSuchDevice)?.id;
        self.store().revoke(caller.player, device).await?;
        self.sign_out(caller.player, Some(device));
        Ok(())
    }

    /// Makes a recovery key, which replaces any earlier one.
    pub async fn make_recovery_key(&self, caller: Caller) -> Result<Recovery, Problem> {
        caller.require_own_device()?;
        self.services.quotas.spend(caller.address, Quota::Record)?;
        let key = RecoveryKey::from_random(self.services.entropy.number()).to_token();
        self.store().set_recovery_key(caller.player, TokenHash::of(&key), caller.device).await?;
        Ok(Recovery { key, device: String::new() })
    }

    /// Gives a new device a token of the player whose key it has. The key goes on working.
    pub async fn recover(
        &self,
        from: Address,
        Recovery { key, device }: Recovery,
    ) -> Result<Paired, Problem> {
        let find = async {
            let key = key.expose().parse::<RecoveryKey>().map_err(|_| Problem::WrongRecoveryKey)?;
            let key = TokenHash::of(&key.to_token());
            Ok((self.store().find_by_recovery_key(key).await?.ok_or(Problem::WrongRecoveryKey)?, key))
        };
        let (player, key) = self.try_secret(from, find).await?;
        self.services.quotas.spend(from, Quota::NewPlayer)?;
        let (token, hash) = self.new_token();
        let device = self.new_device(hash, &device, None);
        self.store().add_device(player, &device, Voucher::RecoveryKey(key)).await?;
        let added = self.services.store.find_player(hash).await?.ok_or(Problem::WrongRecoveryKey)?;
        self.make_way_for(player, device.id).await?;
        Ok(Paired { token, name: added.persona.persona.name })
    }

    /// Whoever recovers may have no device from which to remove another, so past the limit the oldest go.
    async fn make_way_for(&self, player: PlayerId, new: DeviceId) -> Result<(), Problem> {
        let Some(Account { devices, key_maker, .. }) = self.store().account(player).await? else {
            return Ok(());
        };
        let may_go = |id: &DeviceId| *id != new && Some(*id) != key_maker;
        let excess = devices.len().saturating_sub(Device::MAX_PER_PLAYER);
        for oldest in Vec::from_iter(devices.iter().map(|it| it.id).filter(may_go).take(excess)) {
            self.store().revoke(player, oldest).await?;
        }
        Ok(())
    }
}

pub(super) fn device_list(account: &Account, caller: Caller) -> DeviceList {
    let show = |device: &StoredDevice| Device {
        id: device.id.into(),
        name: device.name.clone(),
        added_at: device.added_at / 1000,
        borrowed_until: device.ends_at.map(|at| at / 1000),
        this: device.id == caller.device,
    };
    DeviceList {
        devices: account.devices.iter().map(show).collect(),
        has_recovery_key: account.key_maker.is_some(),
    }
}
