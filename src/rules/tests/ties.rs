//! Close ones.

use super::*;

fn table() -> Scene {
    Scene::at(Step::LifeBefore, "AAAB")
}

#[test]
fn a_proposal_is_asked_at_once_and_the_tie_exists_on_acceptance() {
    let scene = table().act(proposal(0, 1));
    assert_eq!(scene.asked().last(), Some(&(1, Question::Proposal { from: seat(0), bond: Bond::Love })));
    assert_eq!(scene.close_ones(seat(0)), Seats::NONE);
    let scene = scene.reply(1, Yes);
    assert_eq!([0, 1].map(|one| scene.close_ones(seat(one))), [seats(&[1]), seats(&[0])]);
}

#[test]
fn closeness_is_proposed_to_another_compatriot_in_play() {
    assert_eq!([0, 2, 3].map(|to| table().gone(2).refusal(proposal(0, to))), [Some(BadTarget); 3]);
}

#[test]
fn closeness_is_proposed_only_during_a_life_choice() {
    let refusals = [Step::Election, Step::LifeAfter].map(|step| Scene::at(step, "AAB").refusal(proposal(0, 1)));
    assert_eq!(refusals, [Some(WrongStep), None]);
}

#[test]
fn a_proposer_has_one_open_proposal_and_may_ask_another_after_a_no() {
    let scene = table().act(proposal(0, 1));
    assert_eq!(scene.refusal(proposal(0, 2)), Some(BadTarget));
    assert_eq!(scene.reply(1, No).refusal(proposal(0, 2)), None);
}

#[test]
fn a_proposer_has_one_accepted_proposal_a_part() {
    let scene = table().act(proposal(0, 1)).reply(1, Yes);
    assert_eq!(scene.refusal(proposal(0, 2)), Some(BadTarget));
    assert_eq!(scene.reach(Step::LifeAfter).refusal(proposal(0, 2)), None);
}

#[test]
fn anyone_may_accept_several() {
    let scene = table().act(proposal(0, 2)).act(proposal(1, 2)).reply(2, Yes).reply(2, Yes);
    assert_eq!(scene.close_ones(seat(2)), seats(&[0, 1]));
}

#[test]
fn a_pair_is_asked_once_a_part() {
    let scene = table().act(proposal(0, 1)).reply(1, No);
    assert_eq!([proposal(0, 1), proposal(1, 0)].map(|again| scene.refusal(again)), [Some(BadTarget); 2]);
    assert_eq!(scene.reach(Step::LifeAfter).refusal(proposal(0, 1)), None);
}

#[test]
fn a_pair_holds_one_tie() {
    assert_eq!(Scene::at(Step::LifeAfter, "AAB").tied(0, 1).refusal(proposal(1, 0)), Some(BadTarget));
}

#[test]
fn the_life_choice_waits_for_an_open_proposal_and_its_deadline_declines_it() {
    let scene = (0..4).fold(table().act(proposal(0, 1)), |scene, seat| scene.live(seat, IDLING));
    assert_eq!(scene.step(), Step::LifeBefore);
    let scene = scene.close();
    assert!(scene.saw(Fact::Declined { from: seat(0), to: seat(1) }) && scene.close_ones(seat(0)).is_empty());
}

#[test]
fn a_proposal_lapses_when_its_author_leaves_play() {
    let scene = Scene::at(Step::LifeAfter, "AAAB").tied(0, 2).with(0, Sanity, -2).act(proposal(0, 1));
    assert_eq!(scene.act(parting(2, 0)).asked(), [1, 2, 3].map(|seat| (seat, Question::Life)));
}

#[test]
fn both_gain_empathy_and_sanity_at_the_end_of_every_part_from_the_first() {
    let mut scene = table().act(proposal(0, 1)).reply(1, Yes);
    // Fighting has taken 2 empathy by the end of the war.
    for (part, stats) in Part::ALL.into_iter().zip([[10, 5, 6, 6], [10, 5, 5, 7], [10, 5, 6, 8]]) {
        scene = scene.reach(Step::posts(part));
        assert_eq!([scene.stats(0), scene.stats(1)], [stats; 2]);
    }
}

#[test]
fn the_bonus_comes_once_for_each_tie() {
    assert_eq!(table().tied(0, 1).tied(0, 2).close().stats(0), [10, 5, 7, 7]);
}

#[test]
fn any_exit_of_a_close_one_costs_three_sanity_and_ends_the_tie() {
    for (stat, value) in [(Health, -5), (Sanity, -5), (Empathy, -5)] {
        let scene = table().tied(0, 1).with(1, stat, value).close();
        assert_eq!((scene.stats(0), scene.close_ones(seat(0))), ([10, 5, 5, 2], Seats::NONE));
    }
}

#[test]
fn breaking_costs_the_other_three_sanity_and_the_breaker_nothing() {
    for step in [Step::Election, Step::LifeAfter] {
        let scene = Scene::at(step, "AAB").tied(0, 1).act(parting(1, 0));
        assert_eq!((scene.stats(0), scene.stats(1), scene.close_ones(seat(0))), ([10, 5, 5, 2], PLAIN, Seats::NONE));
    }
}

#[test]
fn a_tie_is_not_broken_in_the_life_choice_that_made_it() {
    for (step, refusal) in [(Step::LifeBefore, WrongStep), (Step::LifeAfter, BadTarget)] {
        let scene = Scene::at(step, "AAB").act(proposal(0, 1)).reply(1, Yes);
        assert_eq!(scene.refusal(parting(0, 1)), Some(refusal));
    }
}

#[test]
fn a_tie_is_not_broken_once_the_election_is_over() {
    assert_eq!(Scene::at(Step::Plan, "AAB").tied(0, 1).refusal(parting(0, 1)), Some(WrongStep));
}

#[test]
fn captivity_and_a_change_of_side_leave_a_tie_standing() {
    let scene = Scene::at(Step::Orders, "AAB").tied(0, 1).fight(&[10, 3, 10]);
    let scene = scene.answer(2, Answer::Verdict(Verdict::Offer(Threat::Camp))).answer(1, Yes);
    assert_eq!((scene.close_ones(seat(0)), scene.stat(0, Sanity)), (seats(&[1]), 6));
}
