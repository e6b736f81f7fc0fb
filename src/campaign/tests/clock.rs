//! Reminders and quiet hours, as a host changes the clock.

use super::*;
use crate::campaign::{HostAct, Pace, Quiet};

#[test]
fn an_extension_is_followed_by_one_reminder_whether_or_not_the_first_has_gone() {
    for lengths in [Lengths::DAYS, Lengths::EVENING] {
        for (act, reminded) in [(HostAct::ExtendShort, true), (HostAct::ExtendLong, true), (HostAct::ExtendLong, false)]
        {
            let mut sitting = Sitting::begin(1, 2, 0, Some(lengths));
            if reminded {
                sitting.ring();
                assert_eq!(sitting.commit().reminders.len(), 2);
            }
            sitting.campaign.act(act, sitting.now).unwrap();
            let decision = sitting.game().decisions()[0].id;
            let due = sitting.table().timers.due(decision).unwrap();
            sitting.ring();
            assert!(sitting.now < due && sitting.commit().reminders.contains(&decision));
            assert_eq!(sitting.alarm(), due);
        }
    }
}

#[test]
fn chosen_quiet_hours_survive_any_lengths_and_a_rematch() {
    for quiet in [None, Some(Quiet::NIGHT), Some(Quiet { from: 1, to: 10 })] {
        let mut sitting = Sitting::begin(1, 2, 0, Some(Lengths::DAYS));
        sitting.campaign.set_pace(sitting.campaign.pace.with_quiet(quiet), NOON).unwrap();
        assert_eq!(sitting.commit().retimed, quiet != Some(Quiet::NIGHT));
        let mut rematch = Sitting::begin(2, 2, 0, None).campaign;
        rematch.take_after(&serde_json::from_value(serde_json::json!(sitting.campaign)).unwrap());
        for lengths in [Some(Lengths::EVENING), None, Some(Lengths::EVENING), Some(Lengths::DAYS)] {
            rematch.set_pace(rematch.pace.with_lengths(lengths), NOON).unwrap();
            assert_eq!(rematch.pace.quiet, quiet);
        }
    }
}

#[test]
fn only_the_usual_quiet_hours_follow_the_lengths() {
    let evening = Pace::default().with_lengths(Some(Lengths::EVENING));
    assert_eq!((evening.quiet, evening.with_lengths(Some(Lengths::DAYS))), (None, Pace::default()));
    let released: Pace = serde_json::from_str(r#"{"lengths": null, "quiet": null, "zone": "UTC"}"#).unwrap();
    assert_eq!(released.with_lengths(Some(Lengths::EVENING)).with_lengths(Some(Lengths::DAYS)).quiet, None);
}
