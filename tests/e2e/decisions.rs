//! For every kind of decision, its owner falling silent or leaving stalls nothing.

use std::collections::BTreeSet;

use crate::kit::{Party, assert_clean, telegram::Message};

/// Each kind, and the words that its prompt is known by.
const KINDS: [(&str, &str); 17] = [
    ("creation", "За кого ты играешь?"),
    ("life", "Одно занятие"),
    ("proposal", "предлагает стать близкими"),
    ("loss", "Что ты потеряешь?"),
    ("post", "Напиши от лица персонажа"),
    ("bid", "выбирает командира"),
    ("plan", "Ты командуешь"),
    ("order", "· Приказ ·"),
    ("sentence", "Штрафбат: пойдёт"),
    ("shoot", "Командир просит"),
    ("penal", "Приговор — штрафбат"),
    ("call", "Ты под огнём"),
    ("rescue", "под огнём и зовёт тебя"),
    ("verdict", "у тебя в плену"),
    ("offer", "Тебе предлагают сотрудничать"),
    ("camp", "Тебя отправляют в лагерь"),
    ("execution", "среди тех, кто стрелял"),
];

type Kinds = BTreeSet<&'static str>;

fn kind(prompt: &Message) -> &'static str {
    KINDS.iter().find(|(_, words)| prompt.text.contains(words)).unwrap_or_else(|| panic!("{}", prompt.text)).0
}

/// The taps that lead to the kinds not met yet.
fn wishes(unmet: &Kinds, deserts: bool) -> Vec<&'static str> {
    let on_trial = deserts && ["sentence", "shoot", "penal"].iter().any(|kind| unmet.contains(kind));
    let ways = [
        (true, "Всех в бой"),
        (on_trial, "Бежать в тыл"),
        (unmet.contains("shoot"), "Поручить расстрел"),
        (unmet.contains("execution"), "Казнить"),
        (unmet.contains("offer"), "Сотрудничество или лагерь"),
        (unmet.contains("camp"), "Лагерь"),
    ];
    ways.into_iter().filter_map(|(wanted, label)| wanted.then_some(label)).take(3).collect()
}

/// Plays one game to the end of its war. The first to be asked each unmet kind lets it lie, or leaves.
async fn play(rig: u64, unmet: &mut Kinds, leaves: bool) {
    let party = Party::lobby(rig, 8).await;
    party.host().say(if unmet.contains("proposal") { "/fill 7" } else { "/fill 4" }).await;
    party.gathering.begin().await;
    let (players, mut ignored, mut leavers) = (&party.gathering.players, Vec::<Message>::new(), 0);
    while !party.host().has_read("#послевойны") {
        let open = (0..).zip(players).flat_map(|(place, it)| it.prompts().into_iter().map(move |ask| (place, ask)));
        let fresh = |ask: &Message| ignored.iter().all(|old| (old.chat, old.id) != (ask.chat, ask.id));
        let open: Vec<(usize, Message)> = open.filter(|(_, ask)| fresh(ask)).collect();
        let untried = |ask: &Message| unmet.contains(kind(ask)) && ignored.iter().all(|old| kind(old) != kind(ask));
        if let Some((place, prompt)) = open.iter().rev().find(|(_, ask)| untried(ask) && leavers < 4) {
            if leaves {
                players[*place].menu("/leave", &["Подтверждаю"]).await;
                leavers += 1;
                unmet.remove(kind(prompt));
            }
            ignored.push(prompt.clone());
        } else if let Some((place, prompt)) = open.first() {
            // A step with nothing left to show is closed by the host, which is quicker.
            let dull = ["creation", "life", "post", "bid"].contains(&kind(prompt));
            if dull && ignored.iter().all(|old| !old.text.lines().next().eq(&prompt.text.lines().next())) {
                party.gathering.close_step().await;
            } else {
                players[*place].decide(prompt, &wishes(unmet, place % 4 >= 2)).await;
            }
        } else {
            assert!(!leaves, "nobody is asked, and the game stands:\n\n{}", party.host().tail(party.host().id));
            assert!(party.jump().await);
        }
        for prompt in &ignored {
            if ["Ответа не было", "Шаг закрыт"].iter().any(|words| party.reread(prompt).text.contains(words))
            {
                unmet.remove(kind(prompt));
            }
        }
    }
    assert!(ignored.iter().all(|prompt| party.reread(prompt).keyboard.is_empty()));
    assert_clean(&party.telegram).await;
}

async fn meet_every_kind(leaves: bool) {
    let mut unmet: Kinds = KINDS.iter().map(|&(kind, _)| kind).collect();
    for rig in 1..=30 {
        play(rig, &mut unmet, leaves).await;
        if unmet.is_empty() {
            return;
        }
    }
    panic!("never met: {unmet:?}");
}

#[tokio::test]
async fn silence_stalls_no_kind_of_decision() {
    meet_every_kind(false).await;
}

#[tokio::test]
async fn leaving_stalls_no_kind_of_decision() {
    meet_every_kind(true).await;
}
