//! What the game knows of the bot that it runs in.

use std::sync::{Arc, Mutex, PoisonError};

use rand::SeedableRng;
use rand_chacha::ChaCha20Rng;

use crate::campaign::{Keeping, Rebuff, User};

#[derive(Clone)]
pub(crate) struct BotIdentity {
    pub(crate) id: User,
    pub(crate) username: Arc<str>,
    /// Messages leave no faster than Telegram's flood limits allow.
    pub(crate) paced: bool,
    pub(crate) keeping: Keeping,
    hosts: Option<Arc<[User]>>,
    rigged: Option<Arc<Mutex<ChaCha20Rng>>>,
}

impl BotIdentity {
    /// Without a list of hosts anybody may open a campaign. `rig` fixes all chance, and no setting leads to it.
    pub(crate) fn new(id: User, username: &str, hosts: Option<Vec<User>>, rig: Option<u64>) -> Self {
        let rigged = rig.map(|rig| Arc::new(Mutex::new(ChaCha20Rng::seed_from_u64(rig))));
        Self {
            id,
            username: username.into(),
            paced: true,
            keeping: Keeping::default(),
            hosts: hosts.map(Arc::from),
            rigged,
        }
    }

    /// `None` is someone anonymous.
    pub(super) fn require_licence(&self, user: Option<User>) -> Result<(), Rebuff> {
        match (&self.hosts, user) {
            (None, _) => Ok(()),
            (Some(_), None) => Err(Rebuff::Anonymous),
            (Some(hosts), Some(user)) => Rebuff::MayNotHost.unless(hosts.contains(&user)),
        }
    }

    /// A generator for ids, links' codes and the dice's seed, seeded by the operating system.
    pub(super) fn chance(&self) -> ChaCha20Rng {
        match &self.rigged {
            Some(rigged) => ChaCha20Rng::from_rng(&mut *rigged.lock().unwrap_or_else(PoisonError::into_inner)),
            None => ChaCha20Rng::try_from_rng(&mut rand::rngs::SysRng).expect("the system has a source of chance"),
        }
    }
}
