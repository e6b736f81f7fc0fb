//! What holds in every game, over seeded random commands, legal and not.
//!
//! `RULES_GAMES=20000 cargo test --release rules::tests::properties` plays more of them.

use std::collections::BTreeSet;

use super::{secrecy::view, *};

/// A game that takes more is stuck.
const MOST_COMMANDS: usize = 50_000;
const VIEWERS: [Viewer; 3] = [Viewer::Public, Viewer::Side(Side::A), Viewer::Side(Side::B)];

/// One random command, with the game on either side of it. `after` holds the events of this command alone.
struct Move<'a> {
    before: &'a Game,
    command: Command,
    outcome: Result<(), Refusal>,
    after: &'a Game,
}

impl Move<'_> {
    fn facts(&self) -> impl Iterator<Item = Fact> {
        self.after.events.iter().map(|event| event.fact)
    }
}

fn monkeys(count: u64) -> impl Iterator<Item = Monkey> {
    let count = std::env::var("RULES_GAMES").map_or(count, |games| games.parse().unwrap());
    // A failing test's output ends with the game to look at.
    (0..count).inspect(|number| println!("monkey {number}")).map(Monkey::new)
}

/// Checks every move of `count` games, and that each game ends.
fn every_move(count: u64, mut check: impl FnMut(&Move)) {
    for mut monkey in monkeys(count) {
        let mut game = monkey.table();
        let ended = (0..MOST_COMMANDS).any(|_| {
            game.events.clear();
            let (before, command) = (game.clone(), monkey.any(&game));
            let outcome = game.apply(command);
            check(&Move { before: &before, command, outcome, after: &game });
            before.step() == Step::Over
        });
        assert!(ended, "stuck at {:?}", game.step());
    }
}

fn every_taken_move(count: u64, mut check: impl FnMut(&Move)) {
    every_move(count, |made| {
        if made.outcome.is_ok() {
            check(made);
        }
    });
}

#[test]
fn every_game_ends_and_awaits_someone_until_it_does() {
    every_move(300, |Move { before, after, .. }| {
        assert_eq!(after.first_awaited().is_none(), after.step() == Step::Over);
        assert!(after.step() >= before.step());
    });
}

#[test]
fn silence_ends_a_game_from_any_point() {
    for (number, mut monkey) in monkeys(300).enumerate() {
        let mut game = monkey.table();
        for _ in 0..number % 300 {
            let Some(command) = monkey.legal(&game) else { break };
            game.apply(command).unwrap();
        }
        for _ in 0..MOST_COMMANDS {
            let Some(decision) = game.first_awaited() else { break };
            game.apply(Command::Default { decision: decision.id }).unwrap();
        }
        assert_eq!(game.step(), Step::Over);
    }
}

#[test]
fn every_temperament_has_a_legal_answer_to_every_open_decision() {
    use Temperament::{Dove, Hawk, Idle, Schemer};
    every_taken_move(100, |Move { after, .. }| {
        for &decision in after.decisions() {
            for temperament in [Idle, Hawk, Dove, Schemer] {
                assert_eq!(after.allows(decision, temperament.answer(after, decision)), Ok(()), "{decision:?}");
            }
        }
    });
}

#[test]
fn a_refusal_changes_nothing() {
    let mut refusals = BTreeSet::new();
    every_move(300, |made| {
        if let Err(refusal) = made.outcome {
            assert_eq!(made.after, made.before, "{:?}", made.command);
            refusals.insert(refusal.to_string());
        }
    });
    assert_eq!(refusals.len(), 9, "every refusal but that of a table is met: {refusals:?}");
}

#[test]
fn the_listed_acts_are_exactly_those_that_are_taken() {
    every_move(300, |&Move { before, command, outcome, .. }| {
        let seated = |seat| before.seats().contains(seat);
        let listed = match command {
            Command::Give { from, to, amount } => {
                seated(from)
                    && (before.in_play().without(from) - before.cut_off_from(from)).contains(to)
                    && (1..=before.may_give(from)).contains(&amount)
            }
            Command::Propose { from, to, .. } => seated(from) && before.may_propose(from).contains(to),
            Command::Withdraw { seat, decision } => before.call_to_withdraw(seat).is_some_and(|it| it.id == decision),
            Command::Break { from, with } => before.may_break(from).contains(with),
            Command::Answer { seat, decision, answer } => {
                before.decision(decision).is_some_and(|open| open.seat == seat && before.allows(open, answer).is_ok())
            }
            _ => return,
        };
        assert_eq!(listed, outcome.is_ok(), "{command:?}");
    });
}

#[test]
fn those_in_play_are_within_their_bounds_and_the_rest_never_change() {
    every_taken_move(300, |Move { before, after, .. }| {
        for seat in after.seats() {
            let Character { stats, received, .. } = after[seat];
            assert!(Stat::ALL.iter().all(|&stat| stat.ceiling().is_none_or(|ceiling| stats[stat] <= ceiling)));
            if after[seat].in_play() {
                assert!(!stats.are_fatal() && (0..=stats[Wealth]).contains(&received), "{:?}", after[seat]);
            } else if !before[seat].in_play() {
                assert_eq!(after[seat], before[seat]);
            }
        }
    });
}

#[test]
fn decisions_are_for_those_in_play_and_sealed_answers_stay_legal() {
    every_taken_move(300, |Move { after, .. }| {
        for &decision in after.decisions() {
            assert!(after[decision.seat].in_play() || decision.question == Question::Post);
            assert!(decision.sealed.is_none_or(|answer| after.allows(decision, answer).is_ok()), "{decision:?}");
        }
    });
}

#[test]
fn a_chosen_buy_off_stays_affordable() {
    every_taken_move(300, |Move { after, .. }| {
        assert!(after.lots.iter().all(|lot| lot.loss != Some(Loss::BuyOff) || after[lot.seat].can_pay(10)));
    });
}

#[test]
fn only_version_2_takes_a_withdrawal_or_an_exchange_and_only_version_1_executes_by_default() {
    let mut met = BTreeSet::new();
    every_taken_move(300, |made| {
        let kind = match made.command {
            Command::Withdraw { .. } => "withdrawal",
            Command::Answer { answer: Answer::Exchange(_), .. } => "exchange",
            Command::Default { .. } if made.facts().any(|fact| matches!(fact, Fact::Executed { .. })) => "execution",
            _ => return,
        };
        met.insert((made.after.rules(), kind));
    });
    assert_eq!(Vec::from_iter(met), [(Rules::V1, "execution"), (Rules::V2, "exchange"), (Rules::V2, "withdrawal")]);
}

#[test]
fn a_decisions_id_is_never_reused() {
    every_taken_move(300, |Move { before, after, .. }| {
        let ids: BTreeSet<_> = after.decisions().iter().map(|decision| decision.id).collect();
        assert_eq!(ids.len(), after.decisions().len());
        for &Decision { id, seat, question, .. } in after.decisions() {
            let side = after[seat].home;
            match before.decision(id) {
                Some(old) => assert_eq!((old.seat, old.question), (seat, question)),
                None => assert!((before.next_decision[side]..after.next_decision[side]).contains(&id.0)),
            }
            assert_eq!(id.0 % 2, side as u32);
        }
    });
}

#[test]
fn a_pair_holds_one_tie_and_only_while_both_are_in_play() {
    every_taken_move(300, |Move { after, .. }| {
        let ends: usize = after.in_play().iter().map(|seat| (after.close_ones(seat) & after.in_play()).len()).sum();
        assert_eq!(ends, 2 * after.ties.standing.len());
    });
}

#[test]
fn a_side_at_war_has_a_fit_commander_if_it_has_anyone_fit() {
    every_taken_move(300, |Move { after, .. }| {
        for side in Side::BOTH.into_iter().filter(|_| (Step::Plan..=Step::Prisoners).contains(&after.step())) {
            let fit = after.members(side) - after.war.captured - after.war.deserters;
            assert!(after.war.commander[side].map_or(fit.is_empty(), |commander| fit.contains(commander)));
        }
    });
}

#[test]
fn the_events_account_for_every_change_of_stats_fates_and_victory() {
    every_taken_move(300, |made| {
        let mut told = made.before.clone();
        for fact in made.facts() {
            match fact {
                Fact::Changed { seat, stat, from, to } => {
                    assert_eq!(std::mem::replace(&mut told.character_mut(seat).stats[stat], to), from);
                }
                Fact::Victory { side, from, to, .. } => {
                    assert_eq!(std::mem::replace(&mut told.war.victory[side], to), from)
                }
                Fact::Left { seat, exit } => assert_eq!(told.character_mut(seat).exit.replace(exit), None),
                _ => {}
            }
        }
        let sheets = |game: &Game| game.characters.iter().map(|one| (one.stats, one.exit)).collect::<Vec<_>>();
        assert_eq!((sheets(&told), told.victory()), (sheets(made.after), made.after.victory()));
    });
}

fn reloaded<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

#[test]
fn saving_and_loading_at_any_point_changes_nothing() {
    every_taken_move(60, |made| {
        let mut loaded = reloaded(made.before);
        loaded.apply(reloaded(&made.command)).unwrap();
        assert_eq!(&loaded, made.after);
        assert!(made.facts().all(|fact| reloaded(&fact) == fact));
    });
}

#[test]
fn the_seed_and_the_log_replay_to_the_same_state_and_events() {
    for mut monkey in monkeys(300) {
        let mut game = monkey.table();
        let log = monkey.finish(&mut game);
        assert_eq!(Game::replay(game.seed(), &game.setup(), &log).as_ref(), Ok(&game));
        let longer = [&log[..], &[Command::EndBattle]].concat();
        assert_eq!(Game::replay(game.seed(), &game.setup(), &longer), Err((log.len(), WrongStep)));
    }
}

#[test]
fn what_was_sealed_shows_nowhere_until_its_step_resolves() {
    every_taken_move(100, |&Move { before, command, after, .. }| {
        let Command::Answer { decision, .. } = command else { return };
        if after.decision(decision).is_some_and(|open| open.question.is_sealed()) {
            let mut other = before.clone();
            let open = before.decision(decision).unwrap();
            other
                .apply(Command::Answer { seat: open.seat, decision, answer: Temperament::Idle.answer(before, open) })
                .unwrap();
            assert!(VIEWERS.into_iter().all(|viewer| view(after, viewer) == view(&other, viewer)), "{command:?}");
        }
    });
}

#[test]
fn nothing_that_one_side_does_within_a_step_of_the_preparations_shows_outside_it() {
    every_taken_move(300, |&Move { before, command, after, .. }| {
        let actor = match command {
            _ if !before.is_veiled() || after.step() != before.step() => return,
            Command::Give { from, to, .. } if before[from].home != before[to].home => {
                return assert_eq!(view(before, Viewer::Public), view(after, Viewer::Public));
            }
            Command::Give { from: seat, .. } | Command::Answer { seat, .. } | Command::StandBack { seat, .. } => seat,
            Command::Default { decision } => before.decision(decision).unwrap().seat,
            _ => panic!("{command:?} was taken during the preparations"),
        };
        for viewer in VIEWERS.into_iter().filter(|&viewer| viewer != before.viewer(actor)) {
            assert_eq!(view(before, viewer), view(after, viewer), "{command:?}");
        }
    });
}

#[test]
fn until_the_battle_an_outsider_sees_sheets_as_they_stood_and_no_event_names_a_stranger() {
    every_taken_move(300, |Move { before, after, .. }| {
        assert_eq!(after.is_veiled(), (Step::Plan..=Step::Tribunal).contains(&after.step()));
        for viewer in VIEWERS.into_iter().filter(|_| before.is_veiled() && after.is_veiled()) {
            let strangers = after.seats().filter(|seat| after.viewer(seat) != viewer);
            assert!(strangers.iter().all(|seat| after.sheet(viewer, seat) == before.sheet(viewer, seat)));
            assert!((after.awaited_seen(viewer) & strangers).is_empty());
            for Event { fact, .. } in after.events.iter().filter(|event| after.may_see(viewer, event)) {
                let (named, is_gift) = (fact.seats().collect::<Seats>(), matches!(fact, Fact::Gave { .. }));
                assert!((named & strangers).len() <= usize::from(is_gift), "{viewer:?} sees {fact:?}");
            }
        }
    });
}

#[test]
fn victory_in_the_war_reaches_only_its_side_and_after_the_war_nothing_is_hidden() {
    every_taken_move(300, |Move { after, .. }| {
        let at_war = (Step::Plan..Step::PostsWar).contains(&after.step());
        for viewer in VIEWERS {
            let is_secret = |side| at_war && viewer != Viewer::Side(side);
            assert!(Side::BOTH.iter().all(|&side| after.victory_seen(viewer, side).is_none() == is_secret(side)));
            for event in &after.events {
                match event.fact {
                    Fact::Victory { side, .. } => assert_eq!(after.may_see(viewer, event), !is_secret(side)),
                    _ => assert!(after.may_see(viewer, event) || after.is_veiled(), "{event:?}"),
                }
            }
        }
    });
}

/// The properties above are worth only as much as the games that they meet.
#[test]
fn the_random_games_meet_every_kind_of_fact_question_and_exit() {
    let kind = |debug: String| debug.split(' ').next().unwrap().to_owned();
    let mut met: [BTreeSet<String>; 3] = Default::default();
    every_taken_move(300, |made| {
        met[0].extend(made.facts().map(|fact| kind(format!("{fact:?}"))));
        met[1].extend(made.before.decisions().last().map(|decision| kind(format!("{:?}", decision.question))));
        met[2].extend(
            made.facts()
                .filter_map(|fact| if let Fact::Left { exit, .. } = fact { Some(format!("{exit:?}")) } else { None }),
        );
    });
    // Every fact but `Born`, which comes before the first command.
    assert_eq!(met.each_ref().map(BTreeSet::len), [51, 18, 10], "{met:?}");
}
