//! The schedule, in simulated time.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::outbox::{Outbox, Report};
use crate::{
    engine::{Content, Outgoing, Urgency, samples::*},
    store::OutgoingId,
    telegram::api::ApiError,
};

/// A message as Telegram got it: when, in seconds, and which of the messages.
#[derive(Clone, Copy, Debug)]
struct Arrival {
    at: f64,
    chat: i64,
    outgoing: usize,
}

/// Delivers messages posted at the given seconds. Each way of a call takes 10 to 50 ms; chat 13 takes ten seconds more.
fn deliver(messages: impl IntoIterator<Item = (f64, Outgoing)>) -> Vec<Arrival> {
    let (start, mut dice, mut outbox) = (Instant::now(), ChaCha8Rng::seed_from_u64(1), Outbox::new(true));
    let at = |seconds| start + Duration::from_secs_f64(seconds);
    let mut messages = (0..).zip(messages).peekable();
    let (mut now, mut flights, mut arrivals) = (start, BTreeMap::new(), Vec::new());
    loop {
        while let Some((id, (_, outgoing))) = messages.next_if(|(_, (posted, _))| at(*posted) <= now) {
            outbox.add(OutgoingId(id), outgoing, now);
        }
        while let Some(job) = outbox.take(now) {
            let mut way = || Duration::from_millis(dice.random_range(10..50));
            let (chat, arrived) = (job.outgoing.chat.0, now + way());
            let answered = (!job.superseded).then(|| arrived + way() + Duration::from_secs(u64::from(chat == 13) * 10));
            if answered.is_some() {
                arrivals.push(Arrival { at: (arrived - start).as_secs_f64(), chat, outgoing: job.id.0 as usize });
            }
            flights.insert((answered.unwrap_or(now), job.id), (job, Report { answered, ..Report::default() }));
        }
        let posted = messages.peek().map(|(_, (posted, _))| at(*posted));
        let landed = flights.keys().next().map(|&(landed, _)| landed);
        let Some(next) = [posted, landed, outbox.next_change(now)].into_iter().flatten().min() else { break };
        now = next;
        if landed == Some(now) {
            let (_, (job, report)) = flights.pop_first().unwrap();
            outbox.finish(&job, &report, now);
        }
    }
    arrivals.sort_by(|one, other| one.at.total_cmp(&other.at));
    assert_within_limits(&arrivals);
    arrivals
}

fn at_once(messages: impl IntoIterator<Item = Outgoing>) -> Vec<Arrival> {
    deliver(messages.into_iter().map(|outgoing| (0.0, outgoing)))
}

fn order(arrivals: &[Arrival]) -> Vec<usize> {
    arrivals.iter().map(|arrival| arrival.outgoing).collect()
}

fn assert_within_limits(arrivals: &[Arrival]) {
    assert!(arrivals.windows(31).all(|run| run[30].at - run[0].at >= 1.0), "over 30 a second");
    let mut chats: BTreeMap<i64, Vec<f64>> = BTreeMap::new();
    arrivals.iter().for_each(|arrival| chats.entry(arrival.chat).or_default().push(arrival.at));
    for (chat, times) in chats {
        for length in 6..=times.len() {
            let least = if chat < 0 && length > 20 { 60.0_f64 } else { 0.0 }.max(length as f64 - 5.0);
            assert!(times.windows(length).all(|run| run[length - 1] - run[0] >= least), "too fast in {chat}");
        }
    }
}

#[test]
fn a_crowds_messages_keep_their_order_and_take_little_more_than_the_limits_demand() {
    for (chats, each) in [(40, 3), (40, 8), (400, 2), (7, 30)] {
        let arrivals = at_once((100..100 + chats).flat_map(|chat| (0..each).map(move |_| news(chat, "."))));
        assert_eq!(arrivals.len() as i64, chats * each);
        for chat in 100..100 + chats {
            assert!(arrivals.iter().filter(|it| it.chat == chat).is_sorted_by_key(|it| it.outgoing));
        }
        let least = ((chats * each - 1) / 30).max(each - 5) as f64;
        let took = arrivals.last().unwrap().at;
        assert!(took <= 1.2 * least, "{chats} chats of {each}: {took} s against {least} s");
    }
}

#[test]
fn a_group_gets_twenty_a_minute() {
    let arrivals = at_once((0..45).map(|_| news(-1, ".")));
    assert!((120.0..130.0).contains(&arrivals[44].at), "{:?}", arrivals[44]);
}

#[test]
fn a_chat_with_a_prompt_goes_first_but_in_its_own_order() {
    let arrivals = at_once((100..400).map(|chat| news(chat, ".")).chain([news(1, "."), prompt(1, "?")]));
    let own: Vec<_> = arrivals.into_iter().filter(|arrival| arrival.chat == 1).collect();
    assert_eq!(order(&own), [300, 301]);
    assert!(own[1].at < 1.2, "{own:?}");
}

#[test]
fn a_slow_chat_holds_up_no_other() {
    let arrivals = at_once([prompt(13, "?"), news(13, "."), news(1, "."), news(1, ".")]);
    assert!(arrivals.iter().all(|arrival| (arrival.outgoing == 1) == (arrival.at > 1.0)), "{arrivals:?}");
}

#[test]
fn edits_of_one_message_collapse_into_the_last() {
    assert_eq!(order(&at_once([edit(1, 7, "a"), edit(1, 8, "b"), news(1, "."), edit(1, 7, "c")])), [1, 2, 3]);
    assert_eq!(order(&at_once([prompt(1, "?"), amend(1, "a", false), amend(1, "b", true)])), [0, 2]);
    assert_eq!(order(&at_once([amend(1, "old", false), prompt(1, "?"), amend(1, "new", false)])), [0, 1, 2]);
}

#[test]
fn a_board_changes_once_in_ten_seconds_and_nothing_waits_behind_it() {
    let board = || outgoing(-1, Urgency::Board, Content::Board);
    let arrivals = deliver([(0.0, board()), (1.0, board()), (2.0, board()), (3.0, news(-1, "."))]);
    assert_eq!(order(&arrivals), [0, 3, 2]);
    assert!(arrivals[1].at < 3.1 && (10.0..10.2).contains(&arrivals[2].at), "{arrivals:?}");
}

#[test]
fn a_failure_counts_against_a_message_only_while_others_get_through() {
    let (mut now, mut outbox) = (Instant::now(), Outbox::new(false));
    outbox.add(OutgoingId(0), news(1, "."), now);
    let mut strikes = Vec::new();
    for attempt in 1..=6 {
        let job = outbox.take(now).unwrap();
        strikes.push(job.strikes);
        outbox.finish(
            &job,
            &Report { failure: Some(ApiError::Unavailable("502".to_owned())), ..Report::default() },
            now,
        );
        if attempt > 3 {
            outbox.add(OutgoingId(attempt), news(2, "."), now);
            let other = outbox.take(now).unwrap();
            outbox.finish(&other, &Report { answered: Some(now), ..Report::default() }, now);
        }
        now = outbox.next_change(now).unwrap();
    }
    assert_eq!(strikes, [0, 1, 1, 1, 1, 2]);
}
