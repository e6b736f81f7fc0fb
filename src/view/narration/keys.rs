//! The rules' types as the keys of Fluent selectors.

use crate::{
    rules::{Blow, Echo, Exit, Fate, Flight, Fortune, Hardship, Hit, Need, Side, Stance, Strain, Threat, Toll},
    view::words::keys,
};

keys!(Side { Side::A => "a", Side::B => "b" });
keys!(Stance { Stance::Careful => "careful", Stance::Heroic => "heroic" });
keys!(Toll { Toll::Empathy => "empathy", Toll::Sanity => "sanity" });
keys!(Strain { Strain::Health => "health", Strain::Sanity => "sanity" });
keys!(Need { Need::Wealth => "wealth", Need::Health => "health", Need::Sanity => "sanity" });
keys!(Flight { Flight::Luck => "luck", Flight::Bribe => "bribe", Flight::Defect => "defect" });
keys!(Threat { Threat::Camp => "camp", Threat::Execution => "execution" });
keys!(Fate { Fate::Dead => "dead", Fate::Mad => "mad", Fate::Outcast => "outcast" });
keys!(Blow {
    Blow::Injury => "injury",
    Blow::Upheaval => "upheaval",
    Blow::Exhaustion => "exhaustion",
    Blow::Breakdown => "breakdown",
});
keys!(Hit {
    Hit::Killed => "killed",
    Hit::Captured => "captured",
    Hit::Exposed => "exposed",
    Hit::Wounded => "wounded",
    Hit::Unhurt => "unhurt",
});
keys!(Exit {
    Exit::Starved => "starved",
    Exit::Succumbed => "succumbed",
    Exit::Mad => "mad",
    Exit::Unfeeling => "unfeeling",
    Exit::Imprisoned => "imprisoned",
    Exit::Shot => "shot",
    Exit::KilledInBattle => "killed_in_battle",
    Exit::KilledInRear => "killed_in_rear",
    Exit::Executed => "executed",
    Exit::Murdered => "murdered",
});
keys!(Fortune {
    Fortune::Injury => "injury",
    Fortune::Upheaval => "upheaval",
    Fortune::BadStreak => "bad_streak",
    Fortune::Heartbreak => "heartbreak",
    Fortune::Routine => "routine",
    Fortune::KindPeople => "kind_people",
    Fortune::Stability => "stability",
    Fortune::Boom => "boom",
});
keys!(Hardship {
    Hardship::Killed => "killed",
    Hardship::Exhausted => "exhausted",
    Hardship::Broken => "broken",
    Hardship::Ruined => "ruined",
    Hardship::Safe => "safe",
});
keys!(Echo {
    Echo::Meeting => "meeting",
    Echo::Memories => "memories",
    Echo::OldWounds => "old_wounds",
    Echo::HardTimes => "hard_times",
    Echo::NewLife => "new_life",
});
