//! Replacing a host who has vanished.

use super::*;
use crate::campaign::{DAY, Outage, Rebuff};

/// Five players, a day after the host was last seen.
fn hostless() -> (Campaign, Time) {
    (Sitting::begin(1, 5, 0, None).campaign, NOON + DAY)
}

#[test]
fn a_candidate_who_leaves_makes_way_for_another() {
    let (mut campaign, now) = hostless();
    campaign.vote(User(0), User(0), now).unwrap();
    assert_eq!(campaign.vote(User(1), User(1), now), Err(Rebuff::Stale));
    campaign.leave(User(0), now).unwrap();
    assert_eq!(campaign.vote(User(1), User(0), now), Err(Rebuff::Stale));
    (1..4).for_each(|voter| campaign.vote(User(voter), User(1), now).unwrap());
    assert!(campaign.is_host(User(1)));
}

#[test]
fn votes_that_were_too_few_are_enough_once_the_table_shrinks() {
    let (mut campaign, now) = hostless();
    (0..2).for_each(|voter| campaign.vote(User(voter), User(0), now).unwrap());
    assert_eq!(campaign.vote(User(1), User(0), now), Err(Rebuff::Already));
    (3..5).for_each(|user| campaign.set_reachable(User(user), false, now));
    campaign.vote(User(1), User(0), now).unwrap();
    assert!(campaign.is_host(User(0)));
}

#[test]
fn the_vote_of_one_who_has_left_does_not_count() {
    let (mut campaign, now) = hostless();
    (0..2).for_each(|voter| campaign.vote(User(voter), User(0), now).unwrap());
    campaign.leave(User(1), now).unwrap();
    campaign.vote(User(2), User(0), now).unwrap();
    assert!(campaign.is_host(HOST));
}

#[test]
fn downtime_is_not_the_hosts_silence() {
    let (mut campaign, now) = hostless();
    campaign.absorb(&[Outage { number: 1, from: NOON + 60, to: now, restored: false }]);
    assert!(!campaign.host_has_vanished(now));
    assert!(campaign.host_has_vanished(now + DAY));
}
