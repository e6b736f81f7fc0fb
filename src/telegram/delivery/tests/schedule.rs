//! The order and the pace of one chat's messages, and when delivery counts as stuck.

use std::time::{Duration, Instant};

use super::simulation::{Arrival, MAKING, Script};
use crate::{
    engine::{Content, Outgoing, Slot, Urgency, samples::*},
    store::OutgoingId,
    telegram::{
        api::ApiError,
        delivery::{
            job::{Outcome, Report},
            outbox::Outbox,
            queue::ASKED_CAP,
        },
    },
};

fn deliver(messages: impl IntoIterator<Item = (f64, Outgoing)>) -> Vec<Arrival> {
    Script::of(messages).run().arrivals
}

fn at_once(messages: impl IntoIterator<Item = Outgoing>) -> Vec<Arrival> {
    deliver(messages.into_iter().map(|outgoing| (0.0, outgoing)))
}

fn order(arrivals: &[Arrival]) -> Vec<usize> {
    arrivals.iter().map(|arrival| arrival.outgoing).collect()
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
fn an_answer_keeps_its_place_while_there_is_room_and_a_post_goes_last() {
    let status = [asked(1, "status"), replace(1, Urgency::Asked, Slot::Decision(1), "?"), news(1, ".")];
    assert_eq!(order(&at_once(status)), [0, 1, 2]);
    assert_eq!(order(&at_once([news(1, "."), post(1, "."), asked(1, "."), prompt(1, "?")])), [0, 2, 3, 1]);
    assert_eq!(order(&at_once((0..5).map(|_| asked(1, ".")).chain([prompt(1, "?")]))), [0, 1, 2, 5, 3, 4]);
}

#[test]
fn answers_past_the_cap_are_dropped_with_one_notice_until_a_minute_passes_with_none() {
    let run = Script::of([0.0, 40.0, 200.0].into_iter().flat_map(|at| (0..50).map(move |_| (at, asked(1, "."))))).run();
    assert_eq!(run.arrivals.len(), 3 * ASKED_CAP);
    assert_eq!(Vec::from_iter(run.notices.iter().map(|notice| notice.outgoing)), [ASKED_CAP, 100 + ASKED_CAP]);
}

#[test]
fn only_posts_wait_for_a_file_to_be_made() {
    let run = Script::of([dossier(1, Urgency::Reply), post(1, "."), prompt(1, "?")].map(|it| (0.0, it))).run();
    assert_eq!(run.order(), [2, 0, 1]);
    assert!(run.longest_wait(&[2]) < 0.1 && run.longest_wait(&[0]) > MAKING);
}

#[test]
fn replacements_collapse_into_the_last_with_the_strongest_urgency_and_stay_ahead_of_their_amendment() {
    let again = |urgency| replace(1, urgency, Slot::Decision(1), "?");
    let behind_answers = |last: Vec<Outgoing>| {
        let all = order(&at_once((0..10).map(|_| asked(1, ".")).chain(last)));
        all[3..5].to_vec()
    };
    assert_eq!(behind_answers(vec![again(Urgency::Prompt), again(Urgency::Asked), again(Urgency::Asked)]), [12, 3]);
    assert_eq!(behind_answers(vec![again(Urgency::Asked), again(Urgency::Asked), amend(1, ".", true)]), [11, 12]);
}

#[test]
fn a_growing_message_keeps_the_place_of_its_first_text() {
    for chat in [1, -1] {
        assert_eq!(order(&at_once([grow(chat, 1, "a"), prompt(chat, "?"), grow(chat, 1, "ab")])), [2, 1]);
    }
}

#[test]
fn a_groups_growing_message_changes_once_in_three_seconds_and_nothing_waits_behind_it() {
    let mut script = Script::of((0..240).map(|event| (f64::from(event) / 2.0, grow(-1, 1, "."))));
    let urgent = [1.0, 50.0, 55.0, 110.0].map(|at| script.post(at, news(-1, ".")));
    let run = script.run();
    let edits: Vec<_> = run.arrivals.iter().filter(|it| it.outgoing < 240).collect();
    assert!(edits.windows(2).all(|pair| pair[1].at - pair[0].at >= 3.0) && edits[1].at < 3.2, "{edits:?}");
    assert!(run.longest_wait(&urgent) < 0.2 && run.waits[239].is_some());
}

#[test]
fn twenty_thousand_changes_of_one_screen_are_one_call() {
    let bid = |_| outgoing(1, Urgency::Prompt, Content::Edit { message: 7, card: card("."), slot: Some(Slot::Aside) });
    assert_eq!(order(&at_once((0..20_000).map(bid))), [19_999]);
}

fn failure() -> Report {
    Report { answered: None, outcome: Outcome::Failed(ApiError::Unavailable("502".to_owned())) }
}

fn success(now: Instant) -> Report {
    Report { answered: Some(now), outcome: Outcome::Done }
}

#[test]
fn a_failure_counts_against_a_message_only_while_others_get_through() {
    let (mut now, mut outbox) = (Instant::now(), Outbox::new(false));
    outbox.add(OutgoingId(0), &news(1, "."), now);
    let mut strikes = Vec::new();
    for attempt in 1..=6 {
        let turn = outbox.take(now).unwrap();
        strikes.push(turn.job.as_ref().unwrap().strikes);
        outbox.finish(turn, &failure(), now);
        if attempt > 3 {
            outbox.add(OutgoingId(attempt), &news(2, "."), now);
            let other = outbox.take(now).unwrap();
            outbox.finish(other, &success(now), now);
        }
        now = outbox.next_change(now).unwrap();
    }
    assert_eq!(strikes, [0, 1, 1, 1, 1, 2]);
}

#[test]
fn a_post_that_fails_holds_up_no_prompt() {
    let (now, mut outbox) = (Instant::now(), Outbox::new(true));
    outbox.add(OutgoingId(0), &post(1, "."), now);
    let turn = outbox.take(now).unwrap();
    outbox.finish(turn, &failure(), now);
    outbox.add(OutgoingId(1), &prompt(1, "?"), now);
    assert_eq!(outbox.take(now).unwrap().job.unwrap().id, OutgoingId(1));
}

#[test]
fn delivery_is_stuck_when_three_chats_fail_for_a_minute_or_a_commit_hangs() {
    let (now, mut outbox) = (Instant::now(), Outbox::new(true));
    let after = |seconds| now + Duration::from_secs(seconds);
    for chat in 1..=3 {
        assert!(!outbox.is_stuck(after(3600)));
        outbox.add(OutgoingId(chat), &news(chat, "."), now);
        let turn = outbox.take(now).unwrap();
        outbox.finish(turn, &failure(), now);
    }
    assert_eq!([59, 60].map(|seconds| outbox.is_stuck(after(seconds))), [false, true]);
    let turn = outbox.take(after(60)).unwrap();
    outbox.finish(turn, &success(after(60)), after(60));
    let _hanging = outbox.take(after(60)).unwrap();
    assert_eq!([239, 240].map(|seconds| outbox.is_stuck(after(seconds))), [false, true]);
}
