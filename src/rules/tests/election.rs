//! The election, standing back, succession and the plan.

use super::*;

fn election() -> Scene {
    Scene::at(Step::Election, "AAAB")
}

fn standing_back(number: u8, back: bool) -> Command {
    Command::StandBack { seat: seat(number), back }
}

/// Side A ranks 0, 3, 2, 1; all of it is sent to fight.
fn orders(deputy: Option<u8>) -> Scene {
    Scene::at(Step::Election, "AAAAB").roll(&[9, 1, 2, 3, 5]).close().answer(0, plan(&[0, 1, 2, 3], deputy)).close()
}

#[test]
fn the_highest_on_each_side_commands() {
    assert_eq!(Scene::at(Step::Election, "AABB").roll(&[3, 4, 2, 1]).close().commanders(), [Some(1), Some(2)]);
}

#[test]
fn a_soldier_adds_a_second_die() {
    assert_eq!(election().soldier(1).roll(&[10, 6, 5, 1, 1]).close().commanders()[0], Some(1));
}

#[test]
fn a_bid_adds_to_the_score_and_is_paid_win_or_lose() {
    let scene = election().answer(1, Answer::Bid(2)).answer(2, Answer::Bid(9)).roll(&[10, 1, 2, 1]).close();
    assert_eq!((scene.commanders()[0], scene.stat(1, Wealth), scene.stat(2, Wealth)), (Some(2), 8, 1));
}

#[test]
fn a_bid_is_not_negative_and_leaves_at_least_one_wealth() {
    assert_eq!([-1, 10].map(|bid| election().refusal_of(0, Answer::Bid(bid))), [Some(BadAmount), Some(CannotAfford)]);
}

#[test]
fn only_the_last_sealed_bid_is_paid() {
    assert_eq!(election().answer(0, Answer::Bid(9)).answer(0, Answer::Bid(1)).close().stat(0, Wealth), 9);
}

#[test]
fn equal_totals_are_ranked_by_a_bare_die_rolled_again_while_equal() {
    let scene = election().soldier(0).answer(1, Answer::Bid(5)).roll(&[4, 4, 3, 8]).roll(&[6, 6, 2]).roll(&[1, 2, 10]);
    assert_eq!(scene.close().war.ranking.a, [1, 0, 2].map(seat));
}

#[test]
fn an_empty_side_has_no_commander_and_skips_its_steps() {
    let scene = Scene::at(Step::PostsBefore, "AB").gone(1).reach(Step::Plan);
    assert_eq!((scene.commanders(), scene.asked()), ([Some(0), None], vec![(0, Question::Plan)]));
}

#[test]
fn one_who_stands_back_ranks_below_all_who_do_not() {
    assert_eq!(election().act(standing_back(0, true)).act(standing_back(1, true)).close().commanders()[0], Some(2));
}

#[test]
fn if_all_stand_back_the_highest_commands() {
    let scene = (0..4).fold(election(), |scene, seat| scene.act(standing_back(seat, true)));
    assert_eq!(scene.roll(&[1, 9, 2, 1]).close().commanders(), [Some(1), Some(3)]);
}

#[test]
fn one_who_returns_has_their_old_rank() {
    let scene = election().act(standing_back(0, true)).act(standing_back(1, true)).reach(Step::Orders);
    let scene = scene.act(standing_back(1, false));
    assert_eq!(scene.commanders()[0], Some(2));
    assert_eq!(scene.fight(&[10, 10, 3]).commanders()[0], Some(1));
}

#[test]
fn standing_back_counts_in_the_succession_too() {
    assert_eq!(orders(None).act(standing_back(3, true)).fight(&[3]).commanders()[0], Some(2));
}

#[test]
fn standing_back_unseats_neither_a_commander_nor_a_named_deputy() {
    let scene = orders(Some(1)).act(standing_back(0, true)).act(standing_back(1, true));
    assert_eq!(scene.commanders()[0], Some(0));
    assert_eq!(scene.fight(&[3]).commanders()[0], Some(1));
}

#[test]
fn standing_back_is_for_a_seat_at_the_table_until_the_war_ends() {
    let refusals = [Step::Creation, Step::PostsWar].map(|step| Scene::at(step, "AB").refusal(standing_back(0, true)));
    assert_eq!(refusals, [None, Some(WrongStep)]);
    assert_eq!(election().refusal(standing_back(4, true)), Some(BadTarget));
}

#[test]
fn command_passes_to_the_deputy_when_the_commander_is_killed_or_captured() {
    assert_eq!([&[1, 1][..], &[3]].map(|dice| orders(Some(1)).fight(dice).commanders()[0]), [Some(1); 2]);
}

#[test]
fn without_a_deputy_command_passes_down_the_elections_ranking() {
    assert_eq!(orders(None).fight(&[3]).commanders()[0], Some(3));
}

#[test]
fn the_captured_and_the_fallen_are_skipped_the_deputy_too() {
    assert_eq!(orders(Some(1)).fight(&[3, 3, 10, 1, 1]).commanders()[0], Some(2));
}

#[test]
fn one_who_tried_to_desert_is_skipped_even_after_fighting() {
    let scene = orders(Some(3)).caught(&[3]).silent(0).roll(&[5; 5]).roll(&[3]).silent(3);
    assert_eq!(scene.commanders()[0], Some(2));
}

#[test]
fn with_nobody_left_the_side_has_no_commander() {
    assert_eq!(orders(None).fight(&[3, 3, 3, 3]).commanders(), [None, Some(4)]);
}

#[test]
fn a_plan_sends_at_least_one_and_at_most_all_and_may_send_the_commander() {
    let scene = Scene::at(Step::Plan, "AAB");
    let refusals = [&[][..], &[0], &[1], &[0, 1]].map(|fighters| scene.refusal_of(0, plan(fighters, None)));
    assert_eq!(refusals, [Some(Refusal::NoFighters), None, None, None]);
}

#[test]
fn a_plan_names_only_the_own_side_in_play() {
    let scene = Scene::at(Step::Plan, "AAB").gone(1);
    for answer in [plan(&[0, 1], None), plan(&[0, 2], None), plan(&[0], Some(1)), plan(&[0], Some(2))] {
        assert_eq!(scene.refusal_of(0, answer), Some(BadTarget), "{answer:?}");
    }
}

#[test]
fn the_commander_is_not_their_own_deputy() {
    assert_eq!(Scene::at(Step::Plan, "AAB").refusal_of(0, plan(&[1], Some(0))), Some(BadTarget));
}

#[test]
fn only_those_sent_get_orders() {
    let scene = Scene::at(Step::Plan, "AAAB").answer(0, plan(&[2], Some(1))).close();
    assert_eq!(scene.asked(), [(2, Question::Order), (3, Question::Order)]);
}
