//! What holds under any mix of chats, campaigns and messages.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::simulation::{Run, Script};
use crate::{
    engine::{Content, Errand, Outgoing, Slot, Urgency, samples::*},
    telegram::delivery::queue::{ASKED_CAP, GROUP_ASKED_CAP},
};

/// Campaigns whose chats overlap, with floods of posts and requests between their other messages.
fn mix(dice: &mut ChaCha8Rng) -> Script {
    let (campaigns, chats) = (dice.random_range(1..=4), dice.random_range(1..=24));
    let (seconds, mut messages) = (dice.random_range(5.0..120.0), Vec::new());
    for _ in 0..dice.random_range(20..300) {
        let (at, number) = (dice.random_range(0.0..seconds), dice.random_range(0..campaigns));
        let person = 100 + i64::from(number) * chats / 2 + dice.random_range(0..chats);
        let chat = if dice.random_ratio(1, 4) { -1 - i64::from(number) } else { person };
        let slot = [Slot::Decision(1), Slot::Status][dice.random_range(0..2)];
        let urgency = [Urgency::Prompt, Urgency::Reply, Urgency::Asked][dice.random_range(0..3)];
        let edit = Content::Edit { message: dice.random_range(0..2), card: card("."), slot: Some(slot) };
        let (outgoing, times) = match dice.random_range(0..13) {
            0 => (post(chat, "."), 60),
            1 => (asked(chat, "."), 60),
            2 => (Outgoing { campaign: None, ..asked(chat, ".") }, 5),
            3 | 4 => (prompt(person, "?"), 1),
            5 => (news(chat, "."), 2),
            6 => (amend(chat, ".", dice.random()), 2),
            7 => (outgoing(person, urgency, edit), 3),
            8 => (replace(person, urgency, slot, "."), 3),
            9 => (grow(chat, dice.random_range(0..2), "."), 3),
            10 => (outgoing(-1 - i64::from(number), Urgency::Board, Content::Board), 2),
            11 => (dossier(chat, [Urgency::Reply, Urgency::Asked, Urgency::Post][dice.random_range(0..3)]), 1),
            _ => (outgoing(chat, Urgency::News, Content::Errand(Errand::Invite)), 1),
        };
        let outgoing = if outgoing.campaign.is_some() { in_campaign(number, outgoing) } else { outgoing };
        messages.extend((0..dice.random_range(1..=times)).map(|_| (at, outgoing.clone())));
    }
    messages.sort_by(|one, other| f64::total_cmp(&one.0, &other.0));
    Script::of(messages)
}

fn slot(outgoing: &Outgoing) -> Option<Slot> {
    match outgoing.content {
        Content::Send { slot, .. } | Content::Edit { slot, .. } => slot,
        Content::Amend { slot, .. } | Content::Replace { slot, .. } | Content::Grow { slot, .. } => Some(slot),
        _ => None,
    }
}

fn share_a_slot(one: &Outgoing, other: &Outgoing) -> bool {
    slot(one).is_some() && (one.campaign, slot(one)) == (other.campaign, slot(other))
}

/// Whether the later message shows all that the earlier would have.
fn covers(later: &Outgoing, earlier: &Outgoing) -> bool {
    match (&earlier.content, &later.content) {
        (Content::Edit { message, .. }, Content::Edit { message: same, .. }) => message == same,
        (Content::Edit { .. } | Content::Amend { last: false, .. }, Content::Amend { .. })
        | (Content::Replace { .. }, Content::Replace { .. })
        | (Content::Grow { .. }, Content::Grow { .. }) => share_a_slot(earlier, later),
        (Content::Board, Content::Board) => earlier.campaign == later.campaign,
        _ => false,
    }
}

fn is_needed(outgoing: &Outgoing) -> bool {
    outgoing.urgency <= Urgency::News && !matches!(outgoing.content, Content::File { .. } | Content::Errand(_))
}

/// One chat's message: when it was committed, and when it arrived.
struct Fate<'a> {
    outgoing: &'a Outgoing,
    posted: f64,
    arrived: Option<f64>,
}

fn fates<'a>(script: &'a Script, run: &Run, chat: i64) -> Vec<Fate<'a>> {
    let all = script.messages.iter().zip(&run.waits).filter(|((_, outgoing), _)| outgoing.chat.0 == chat);
    all.map(|((posted, outgoing), wait)| Fate { outgoing, posted: *posted, arrived: wait.map(|it| posted + it) })
        .collect()
}

/// When each message was delivered, itself or through one that covers it.
fn shown(fates: &[Fate]) -> Vec<Option<f64>> {
    let mut shown = vec![None; fates.len()];
    for (place, fate) in fates.iter().enumerate().rev() {
        let covering = (place + 1..fates.len()).filter(|&later| covers(fates[later].outgoing, fate.outgoing));
        shown[place] = fate.arrived.or_else(|| covering.filter_map(|later| shown[later]).reduce(f64::min));
    }
    shown
}

#[test]
fn nothing_is_lost_or_reordered_and_no_prompt_waits_for_posts_or_answers() {
    let (mut capped, mut prompts) = (0, 0);
    for seed in 0..40 {
        let script = mix(&mut ChaCha8Rng::seed_from_u64(seed));
        let run = script.run();
        let needed = || script.messages.iter().map(|(_, outgoing)| outgoing).filter(|outgoing| is_needed(outgoing));
        let pairs: BTreeSet<_> = needed().map(|outgoing| (outgoing.campaign, outgoing.chat)).collect();
        let campaigns: BTreeSet<_> = pairs.iter().map(|&(campaign, _)| campaign).collect();
        for chat in BTreeSet::from_iter(script.messages.iter().map(|(_, outgoing)| outgoing.chat.0)) {
            let fates = fates(&script, &run, chat);
            let shown = shown(&fates);
            let size = |campaign| pairs.iter().filter(|pair| pair.0 == campaign).count();
            let round = campaigns.len() * fates.iter().map(|fate| size(fate.outgoing.campaign)).max().unwrap();
            for (place, fate) in fates.iter().enumerate() {
                let (context, earlier) = (format!("seed {seed}, chat {chat}, message {place}"), &fates[..place]);
                let waiting = || earlier.iter().zip(&shown).filter(|(_, shown)| **shown > Some(fate.posted - 0.1));
                if shown[place].is_none() {
                    let answers = waiting().filter(|(it, _)| it.outgoing.urgency == Urgency::Asked).count();
                    let told = run.notices.iter().any(|notice| notice.chat == chat);
                    let cap = if chat < 0 { GROUP_ASKED_CAP } else { ASKED_CAP };
                    // The notice takes a place in the line too.
                    assert!(fate.outgoing.urgency == Urgency::Asked && told && answers + 1 >= cap, "lost: {context}");
                    capped += 1;
                }
                let Some(arrived) = fate.arrived else { continue };
                for overtaken in earlier.iter().filter(|earlier| earlier.arrived > Some(arrived)) {
                    assert!(may_overtake(fate.outgoing, overtaken.outgoing), "reordered: {context}");
                }
                if fate.outgoing.urgency == Urgency::Prompt {
                    // A repeated screen counts only if something needed touches its message.
                    let ahead = waiting().filter(|(it, _)| {
                        is_needed(it.outgoing) || (slot(it.outgoing).is_some() && it.arrived.is_some())
                    });
                    let calls = |it: &Outgoing| 1 + usize::from(matches!(it.content, Content::Replace { .. }));
                    let calls = calls(fate.outgoing) + ahead.map(|(it, _)| calls(it.outgoing)).sum::<usize>();
                    let bound = (calls + 4) as f64 * (1.0 + round as f64 / 20.0);
                    assert!(arrived - fate.posted <= bound, "late: {context}");
                    prompts += 1;
                }
            }
        }
    }
    assert!(capped > 1000 && prompts > 1000, "{capped} capped and {prompts} prompts");
}

fn may_overtake(later: &Outgoing, earlier: &Outgoing) -> bool {
    let plain = |outgoing: &Outgoing| slot(outgoing).is_none();
    match (&later.content, &earlier.content) {
        _ if share_a_slot(later, earlier) => false,
        (Content::Edit { message, .. }, Content::Edit { message: same, .. }) if message == same => false,
        (Content::Errand(_), Content::Errand(_)) => false,
        // A growing message leaves at the place of its first text.
        (Content::Errand(_) | Content::Grow { .. }, _) | (_, Content::Errand(_) | Content::Board) => true,
        (_, Content::Grow { .. }) => earlier.chat.0 < 0,
        _ if is_needed(earlier) => false,
        _ if later.urgency == Urgency::Post => false,
        // An answer for a slot may have collapsed with a needed message, or been called forward by one.
        _ => later.urgency != earlier.urgency || (later.urgency == Urgency::Asked && !plain(later)) || is_needed(later),
    }
}
