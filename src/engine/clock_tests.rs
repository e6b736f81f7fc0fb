//! What a step of the system's clock does to a running engine.

use std::{sync::Arc, time::Duration};

use super::{Clock, Engine, Rehearsal, system_time};
use crate::campaign::{DAY, HOUR, Seconds, Time};

const A_MINUTE: Duration = Duration::from_secs(60);

/// An engine that was at work when the system's clock stepped to its present reading.
async fn stepped(rehearsal: &Rehearsal, size: Seconds) -> Engine {
    let engine = Engine::new(Arc::clone(&rehearsal.store) as _, Clock::default());
    engine.clock.pretend_step(size, Duration::ZERO);
    engine.beat().await;
    engine
}

async fn lengths(rehearsal: &Rehearsal) -> Vec<Seconds> {
    rehearsal.tx(Time(0)).outages().await.unwrap().iter().map(|outage| outage.to - outage.from).collect()
}

/// Lets the step have stood for a minute.
async fn let_it_last(engine: &Engine, size: Seconds) {
    engine.clock.follow(size);
    engine.clock.pretend_step(size, A_MINUTE);
    engine.last_beat().await;
}

fn is_right(engine: &Engine) -> bool {
    (engine.clock.now() - system_time()).abs() <= 1
}

#[tokio::test]
async fn a_step_is_nothing_until_it_lasts_and_then_an_outage_of_its_very_size() {
    for size in [100 * DAY, -100 * DAY, 20, -20] {
        let rehearsal = Rehearsal::new();
        let engine = stepped(&rehearsal, size).await;
        engine.last_beat().await;
        assert!(lengths(&rehearsal).await.is_empty() && !is_right(&engine));
        let_it_last(&engine, size).await;
        engine.last_beat().await;
        assert_eq!((lengths(&rehearsal).await, is_right(&engine)), (vec![size], true));
    }
}

#[tokio::test]
async fn replicas_follow_one_step_together_and_store_it_once() {
    for size in [HOUR, -HOUR] {
        let rehearsal = Rehearsal::new();
        let (first, second) = (stepped(&rehearsal, size).await, stepped(&rehearsal, size).await);
        let_it_last(&first, size).await;
        second.last_beat().await;
        first.last_beat().await;
        assert_eq!((lengths(&rehearsal).await, is_right(&second)), (vec![size], true));
    }
}

#[tokio::test]
async fn a_clock_set_back_between_two_runs_takes_the_deadlines_with_it() {
    let rehearsal = Rehearsal::new();
    stepped(&rehearsal, -DAY).await;
    stepped(&rehearsal, 0).await;
    assert!(matches!(lengths(&rehearsal).await[..], [length] if (-DAY..-DAY + 60).contains(&length)));
}

#[tokio::test]
async fn the_time_is_doubted_for_as_long_as_an_outage_lasted_and_at_most_a_day() {
    let rehearsal = Rehearsal::new();
    let doubts = async |now| rehearsal.tx(Time(now)).doubts_the_time().await.unwrap();
    rehearsal.record_outage(Time(0), Time(100), false).await;
    assert_eq!([doubts(199).await, doubts(200).await], [true, false]);
    rehearsal.record_outage(Time(DAY), Time(100 * DAY), false).await;
    assert_eq!([doubts(101 * DAY - 1).await, doubts(101 * DAY).await], [true, false]);
    rehearsal.record_outage(Time(100 * DAY), Time(DAY), false).await;
    assert!(!doubts(2 * DAY).await);
}
