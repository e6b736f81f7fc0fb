//! What crowds of people do, at its real size, and what it costs everybody else.

use std::ops::Range;

use super::simulation::{HANGING_CHATS, Script};
use crate::{
    engine::{Content, Errand, Outgoing, Slot, Urgency, samples::*},
    telegram::delivery::queue::GROUP_ASKED_CAP,
};

const PLAYERS: Range<i64> = 100..140;
const GROUPS: [i64; 3] = [-1, -2, -3];

/// Another game's player gets a screen every five seconds, and its group news every ten.
fn another_game(script: &mut Script, seconds: u32) -> Vec<usize> {
    let screens = (0..seconds).step_by(5).map(|at| (at, prompt(1, "?")));
    let all = screens.chain((0..seconds).step_by(10).map(|at| (at, news(-9, "."))));
    all.map(|(at, outgoing)| script.post(f64::from(at) + 0.5, in_campaign(1, outgoing))).collect()
}

#[test]
fn a_flood_of_requests_in_one_group_is_nothing_to_other_chats() {
    // Six players tap four times a second for seven minutes; 385 people send 26 commands each within a minute.
    for (requests, seconds, campaign) in [(6 * 4 * 420, 420, Some(campaign())), (385 * 26, 60, None)] {
        let when = |request| f64::from(request) * f64::from(seconds) / f64::from(requests);
        let answer =
            || Outgoing { campaign, ..if campaign.is_some() { dossier(-1, Urgency::Asked) } else { asked(-1, ".") } };
        let mut script = Script::of((0..requests).map(|request| (when(request), answer())));
        let mut others = another_game(&mut script, seconds);
        others.extend(PLAYERS.map(|player| script.post(f64::from(player as i32 - 90), prompt(player, "?"))));
        others.push(script.post(55.0, news(-1, ".")));
        script.deadline = Some(58.0);
        let run = script.run();
        assert!(run.longest_wait(&others) < 0.2, "{}", run.longest_wait(&others));
        assert_eq!((run.woken, run.notices.len()), (Some(58.0), 1));
    }
}

#[test]
fn forty_posts_read_in_private_delay_no_prompt_and_no_other_game() {
    // Whole posts of 10,000 characters, and then openings.
    for pieces in [3, 1] {
        let mut script = Script::default();
        for author in PLAYERS {
            let readers = (0..pieces).flat_map(|_| PLAYERS.filter(move |&reader| reader != author));
            script.messages.extend(readers.map(|reader| (0.0, post(reader, "."))));
        }
        let posts = Vec::from_iter(0..script.messages.len());
        let mut prompts = Vec::new();
        // The step that publishes them, and the next, while they are leaving.
        for (at, player) in [0.0, 30.0].into_iter().flat_map(|at| PLAYERS.map(move |player| (at, player))) {
            script.post(at, news(player, "."));
            script.post(at, news(player, "."));
            prompts.push(script.post(at, prompt(player, "?")));
            script.post(at, amend(player, ".", true));
        }
        let others = another_game(&mut script, 200);
        let run = script.run();
        let [prompts, others, posts] = [prompts, others, posts].map(|messages| run.longest_wait(&messages));
        assert!(prompts < 10.0 && others < 2.0, "{prompts} s and {others} s");
        assert!(posts < f64::from(pieces) * 80.0, "{posts} s");
    }
}

#[test]
fn forty_posts_in_the_common_chat_do_not_delay_its_news() {
    for pieces in [3, 1] {
        let mut script = Script::of((0..40 * pieces).map(|_| (0.0, post(GROUPS[0], "."))));
        let mut all_news = Vec::new();
        for at in [0.0, 30.0, 95.0, 130.0, 200.0] {
            all_news.extend(GROUPS.repeat(3).into_iter().map(|group| script.post(at, news(group, "."))));
            script.messages.extend(GROUPS.map(|group| (at, outgoing(group, Urgency::Board, Content::Board))));
            script.messages.extend(PLAYERS.map(|player| (at, prompt(player, "?"))));
        }
        let run = script.run();
        assert!(run.longest_wait(&all_news) < 10.0, "{}", run.longest_wait(&all_news));
        assert!(run.waits[..40 * pieces].iter().all(Option::is_some));
    }
}

#[test]
fn sheets_and_dossiers_in_the_group_do_not_delay_the_steps_news() {
    for closes in [1.0, 10.0, 21.0, 45.0, 70.0] {
        let answers = (0..60).flat_map(|_| [asked(-1, "."), dossier(-1, Urgency::Asked)]);
        let mut script = Script::of((0..).map(|tap| f64::from(tap) / 6.0).zip(answers));
        let digest = [(); 4].map(|()| script.post(closes, news(-1, ".")));
        let run = script.run();
        assert!(run.longest_wait(&digest) < 5.0, "{} s at {closes} s", run.longest_wait(&digest));
        assert!(run.waits[..GROUP_ASKED_CAP].iter().all(Option::is_some));
        assert_eq!(run.notices.len(), 1);
    }
}

#[test]
fn asking_for_the_status_again_and_again_holds_no_deadline() {
    let mut script = Script { deadline: Some(30.0), ..Script::of([(0.0, prompt(1, "?"))]) };
    let mut repeated = 0;
    for at in (0..29).map(|request| 27.0 + f64::from(request) / 10.0) {
        script.post(at, asked(1, "status"));
        repeated = script.post(at, replace(1, Urgency::Asked, Slot::Decision(1), "?"));
    }
    let next_screen = script.post(29.9, outgoing(1, Urgency::Prompt, Content::Send { card: card("?"), slot: None }));
    let run = script.run();
    assert!(run.woken < Some(30.3), "{:?}", run.woken);
    assert!(run.longest_wait(&[next_screen]) < 0.2 && run.waits[repeated].is_some());
}

#[test]
fn a_next_screen_holds_the_deadline_but_a_restless_player_not_for_long() {
    let screen = |message| Outgoing { urgency: Urgency::Prompt, ..edit(1, message, "?") };
    let reply = || Outgoing { urgency: Urgency::Reply, ..news(1, ".") };
    let woken = |messages: Vec<(f64, Outgoing)>| Script { messages, deadline: Some(30.0) }.run().woken.unwrap();
    let behind = |replies| woken((0..replies).map(|_| reply()).chain([screen(7)]).map(|it| (29.5, it)).collect());
    assert!((32.0..34.0).contains(&behind(7)), "{}", behind(7));
    assert!(behind(200) < 40.2, "{}", behind(200));
    // Each tap puts the screen behind one more reply, for five minutes.
    let taps = (0..1200).flat_map(|tap| [reply(), screen(7)].map(|it| (f64::from(tap) / 4.0, it)));
    assert!(woken(taps.collect()) < 40.2);
}

#[test]
fn a_hanging_download_holds_only_its_own_persons_portraits() {
    let portrait =
        |chat| outgoing(chat, Urgency::Reply, Content::Errand(Errand::Portrait { seat: 0, file: String::new() }));
    let mut script = Script::of(HANGING_CHATS.map(|chat| (0.0, portrait(chat))));
    let second = script.post(1.0, portrait(HANGING_CHATS[0]));
    let free = [portrait(1), prompt(1, "?"), prompt(HANGING_CHATS[0], "?"), asked(HANGING_CHATS[1], ".")];
    let free = free.map(|outgoing| script.post(1.0, outgoing));
    let run = script.run();
    assert!(run.longest_wait(&free) < 0.2 && run.longest_wait(&[second]) > 120.0);
}

#[test]
fn campaigns_share_the_rate_evenly_whatever_their_size_and_so_do_messages_with_none() {
    let mut script = Script::default();
    for (share, chats) in [(Some(0), 1000..1400), (Some(1), 2000..2040), (None, 3000..3040)] {
        let of =
            |outgoing| Outgoing { campaign: share.and_then(|it| in_campaign(it, news(0, "")).campaign), ..outgoing };
        script.messages.extend(chats.flat_map(|chat| (0..10).map(move |_| (0.0, of(news(chat, "."))))));
    }
    let help = script.post(5.0, in_campaign(2, asked(1, ".")));
    let run = script.run();
    for share in 1..=3 {
        let sent = run.arrivals[..600].iter().filter(|arrival| arrival.chat / 1000 == share).count();
        assert!((195..=205).contains(&sent), "{sent} of 600");
    }
    assert!(run.longest_wait(&[help]) < 1.2);
}
