//! Gifts of wealth.

use super::*;

fn table() -> Scene {
    Scene::at(Step::LifeBefore, "AAB")
}

#[test]
fn a_gift_arrives_at_once_on_either_side() {
    let scene = table().act(gift(0, 1, 1)).act(gift(0, 2, 3));
    assert_eq!([0, 1, 2].map(|seat| scene.stats(seat)), [[6, 5, 5, 5], [11, 5, 5, 5], [13, 5, 5, 5]]);
}

#[test]
fn each_full_five_given_earns_one_empathy_and_one_sanity() {
    assert_eq!(table().with(0, Wealth, 20).act(gift(0, 1, 14)).stats(0), [6, 5, 7, 7]);
}

#[test]
fn what_is_given_is_counted_over_the_whole_game() {
    let scene = table().act(gift(0, 1, 3)).reach(Step::LifeAfter).afresh();
    assert_eq!(scene.act(gift(0, 2, 2)).stats(0), [8, 5, 6, 6]);
}

#[test]
fn in_version_1_gifts_are_made_in_life_choice_election_plan_and_orders() {
    for step in [Step::LifeBefore, Step::Election, Step::Plan, Step::Orders, Step::LifeAfter] {
        assert_eq!(Scene::at(step, "AB").under(Rules::V1).refusal(gift(0, 1, 1)), None, "{step:?}");
    }
}

#[test]
fn in_version_1_gifts_are_refused_in_every_other_step() {
    let quiet = [Step::Creation, Step::PostsBefore, Step::PostsWar, Step::PostsAfter, Step::Over];
    let orders = || Scene::at(Step::Orders, "AAB");
    let rear = Scene::at(Step::Plan, "AAB").answer(0, plan(&[0], None)).close().fight(&[10, 10, 2]);
    let eventful =
        [table().roll(&[1]).close(), orders().caught(&[1]), orders().fight(&[5]), orders().fight(&[3]), rear];
    for scene in quiet.map(|step| Scene::at(step, "AB")).into_iter().chain(eventful) {
        let scene = scene.under(Rules::V1);
        assert_eq!(scene.refusal(gift(0, 1, 1)), Some(WrongStep), "{:?}", scene.step());
    }
}

#[test]
fn a_gift_leaves_at_least_one_wealth() {
    assert_eq!([9, 10].map(|amount| table().refusal(gift(0, 1, amount))), [None, Some(CannotAfford)]);
}

#[test]
fn a_gift_is_a_positive_amount() {
    assert_eq!([0, -1].map(|amount| table().refusal(gift(0, 1, amount))), [Some(BadAmount); 2]);
}

#[test]
fn a_gift_passes_between_two_characters_in_play() {
    let scene = table().gone(2);
    assert_eq!([0, 2, 3].map(|to| scene.refusal(gift(0, to, 1))), [Some(BadTarget); 3]);
    assert_eq!(scene.refusal(gift(2, 0, 1)), Some(Refusal::OutOfPlay));
}

#[test]
fn received_wealth_is_never_given_on() {
    let scene = table().act(gift(1, 0, 6)).act(gift(0, 2, 10));
    assert_eq!((scene.stat(0, Wealth), scene.refusal(gift(0, 2, 1))), (6, Some(CannotAfford)));
}

#[test]
fn received_wealth_can_be_spent() {
    let scene = Scene::at(Step::Election, "AB").act(gift(1, 0, 6)).answer(0, Answer::Bid(15)).close();
    assert_eq!(scene.stat(0, Wealth), 1);
}

#[test]
fn payments_and_losses_use_received_wealth_up_first() {
    let scene = table().act(gift(1, 0, 8)).live(0, LifeChoice { care: true, ..IDLING }).live(2, climbing_over(0));
    let scene = scene.reach(Step::Election);
    assert_eq!((scene.stat(0, Wealth), scene.may_give(seat(0))), (11, 10));
    assert_eq!(scene[seat(0)].received, 1);
}

#[test]
fn a_gift_leaves_sealed_payments_affordable() {
    let care = table().live(0, LifeChoice { care: true, ..IDLING });
    let bid = Scene::at(Step::Election, "AB").answer(0, Answer::Bid(5));
    let bribe = Scene::at(Step::Orders, "AAB").with(1, Wealth, 15).answer(1, flee(Flight::Bribe));
    for (scene, from, to) in [(care, 0, 1), (bid, 0, 1), (bribe, 1, 0)] {
        assert_eq!([4, 5].map(|amount| scene.refusal(gift(from, to, amount))), [None, Some(CannotAfford)]);
    }
}

#[test]
fn income_to_come_covers_a_sealed_payment_but_cannot_be_given() {
    assert_eq!(table().live(0, LifeChoice { care: true, ..climbing_over(1) }).may_give(seat(0)), 9);
    assert_eq!(table().live(0, climbing_over(1)).may_give(seat(0)), 9);
}

#[test]
fn a_changed_choice_is_checked_afresh() {
    let scene = table().live(0, LifeChoice { care: true, ..climbing_over(1) }).act(gift(0, 1, 9));
    assert_eq!(scene.refusal_of(0, Answer::Life(LifeChoice { care: true, ..IDLING })), Some(CannotAfford));
}
