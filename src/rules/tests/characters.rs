//! The table, the rolled stats, settling, and the order of the steps.

use super::*;

fn table(a: usize, b: usize) -> Result<Game, Refusal> {
    Game::new(Seed([0; 32]), &Setup::new([vec![Side::A; a], vec![Side::B; b]].concat()))
}

#[test]
fn a_side_has_one_to_twenty_characters() {
    assert_eq!([table(1, 1), table(20, 20)].map(Result::err), [None; 2]);
    assert_eq!([table(0, 2), table(2, 0), table(21, 1), table(1, 21)].map(Result::err), [Some(Refusal::BadTable); 4]);
}

#[test]
fn wealth_is_two_dice_and_each_other_stat_one() {
    let game = table(1, 1).unwrap();
    let mut dice = dice::Dice::new(game.seed());
    for seat in game.seats() {
        let [one, two, health, empathy, sanity] = [(); 5].map(|()| i32::from(dice.d10()));
        assert_eq!(game[seat].stats.0, [one + two, health, empathy, sanity]);
    }
}

/// Seat 0 with these stats, once settled by a gift between two others.
fn settled(stats: [i32; 4]) -> Scene {
    Scene::at(Step::LifeBefore, "ABB").with_all(0, stats).act(gift(1, 2, 1))
}

#[test]
fn wealth_has_no_ceiling_and_the_other_stats_stop_at_fifteen() {
    assert_eq!(settled([99, 16, 17, 18]).stats(0), [99, 15, 15, 15]);
}

#[test]
fn one_above_every_threshold_is_still_in_play() {
    assert_eq!(settled([1, -4, -4, -4]).exit(0), None);
}

#[test]
fn no_wealth_or_minus_five_health_is_death() {
    let exits = [[0, 5, 5, 5], [9, -5, 5, 5]].map(|stats| settled(stats).exit(0).unwrap());
    assert_eq!((exits, exits.map(Exit::fate)), ([Exit::Starved, Exit::Succumbed], [Fate::Dead; 2]));
}

#[test]
fn minus_five_sanity_is_madness() {
    assert_eq!(settled([9, 5, 5, -5])[seat(0)].fate(), Some(Fate::Mad));
}

#[test]
fn minus_five_empathy_makes_an_outcast() {
    assert_eq!(settled([9, 5, -5, 5])[seat(0)].fate(), Some(Fate::Outcast));
}

#[test]
fn dead_comes_before_mad_and_mad_before_outcast() {
    let fates = [[0, 5, -5, -5], [9, -5, -5, -5], [9, 5, -5, -5]].map(|stats| settled(stats)[seat(0)].fate());
    assert_eq!(fates, [Fate::Dead, Fate::Dead, Fate::Mad].map(Some));
}

#[test]
fn changes_are_summed_before_the_thresholds_are_checked() {
    let scene =
        Scene::at(Step::LifeBefore, "AB").with(1, Wealth, 2).live(0, climbing_over(1)).live(1, climbing_over(0));
    assert_eq!((scene.stat(1, Wealth), scene.exit(1)), (5, None));
}

#[test]
fn changes_are_summed_before_the_ceilings_apply() {
    let scene = Scene::at(Step::LifeBefore, "AB").with(0, Health, 15).roll(&[5, 5, 5]);
    assert_eq!(scene.live(0, LifeChoice { care: true, drink: true, ..IDLING }).close().stat(0, Health), 15);
}

#[test]
fn grief_is_settled_in_turn_until_nothing_changes() {
    let scene = Scene::at(Step::LifeBefore, "AAAAB").tied(2, 3).tied(1, 2).tied(0, 1);
    let scene = scene.with(3, Wealth, 2).with(2, Sanity, -2).with(1, Sanity, -2).live(4, climbing_over(3)).close();
    assert_eq!(
        [0, 1, 2, 3].map(|seat| scene.exit(seat)),
        [None, Some(Exit::Mad), Some(Exit::Mad), Some(Exit::Starved)]
    );
    assert_eq!(scene.stat(0, Sanity), 2);
}

#[test]
fn one_who_is_out_of_play_is_asked_only_for_posts_and_never_changes() {
    let mut scene = Scene::at(Step::Creation, "AAB").gone(1);
    let mut asked = Vec::new();
    while scene.step() != Step::Over {
        asked.extend(scene.asked().into_iter().filter_map(|(seat, question)| (seat == 1).then_some(question)));
        scene = scene.close();
    }
    assert_eq!(asked, [Question::Creation, Question::Post, Question::Post, Question::Post]);
    assert_eq!(scene.stats(1), PLAIN);
}

#[test]
fn a_modified_roll_is_clamped_to_the_table() {
    assert_eq!([Roll::new(1, -1), Roll::new(9, 2), Roll::new(5, 1)].map(|roll| roll.total), [1, 10, 6]);
}

#[test]
fn the_steps_open_in_the_rulebooks_order() {
    use Step::*;
    let scene = Scene::at(Creation, "AB").reach(Over);
    let opened = scene.facts().filter_map(|fact| if let Fact::Opened { step } = fact { Some(step) } else { None });
    let war = [Election, Plan, Orders, Tribunal, Battle, Rear, Prisoners, PostsWar];
    let (before, after) = ([LifeBefore, Fortune, PostsBefore], [LifeAfter, Aftermath, PostsAfter, Over]);
    assert_eq!(opened.collect::<Vec<_>>(), [&before[..], &war, &after].concat());
}

#[test]
fn a_step_with_nothing_to_decide_passes_at_once() {
    assert_eq!(Scene::at(Step::Orders, "AB").close().step(), Step::PostsWar);
}

#[test]
fn with_nobody_left_in_play_only_the_posts_remain() {
    let scene = Scene::at(Step::PostsBefore, "AB").gone(0).gone(1).close();
    assert_eq!((scene.step(), scene.winner()), (Step::PostsWar, None));
    assert_eq!(scene.close().step(), Step::PostsAfter);
}

#[test]
fn a_decision_is_answered_once_by_its_own_seat_and_with_its_own_options() {
    let scene = Scene::at(Step::Creation, "AB");
    let (decision, done) = (scene.oldest(0).id, scene.answering(0, Answer::Done));
    assert_eq!(
        scene.refusal(Command::Answer { seat: seat(1), decision, answer: Answer::Done }),
        Some(Refusal::NotYours)
    );
    assert_eq!(scene.refusal_of(0, Yes), Some(NotAnOption));
    assert_eq!(scene.act(done).refusal(done), Some(Refusal::NotOpen));
}

#[test]
fn a_deadline_does_not_replace_a_sealed_answer() {
    let scene = Scene::at(Step::Election, "AB").answer(0, Answer::Bid(3));
    assert_eq!(scene.refusal(Command::Default { decision: scene.oldest(0).id }), Some(Refusal::NotOpen));
}
