//! What version 2 adds: gifts in every step, withdrawn calls, offers that run out, and exchanges.

use Temperament::{Dove, Hawk, Idle, Schemer};

use super::*;

fn verdict(verdict: Verdict) -> Answer {
    Answer::Verdict(verdict)
}

fn judging(prisoner: u8) -> Question {
    Question::Verdict { prisoner: seat(prisoner) }
}

/// Seats 1 and 2 are in the rear, and must choose what exhaustion costs them.
fn exhausted() -> Scene {
    Scene::at(Step::Plan, "AAAB").answer(0, plan(&[0], None)).close().fight(&[10, 10, 2, 2]).afresh()
}

#[test]
fn gifts_are_open_in_every_step_after_creation() {
    use Step::*;
    let orders = || Scene::at(Orders, "AAB");
    let quiet = [LifeBefore, PostsBefore, Election, Plan, Orders, PostsWar, LifeAfter, PostsAfter];
    let fortune = Scene::at(LifeBefore, "AAB").roll(&[1]).close();
    let eventful = [fortune, orders().caught(&[1]), orders().fight(&[5]), exhausted(), orders().fight(&[3])];
    assert_eq!(eventful.each_ref().map(|scene| scene.step()), [Fortune, Tribunal, Battle, Rear, Prisoners]);
    for scene in quiet.map(|step| Scene::at(step, "AAB")).into_iter().chain(eventful) {
        assert_eq!(scene.refusal(gift(1, 0, 1)), None, "{:?}", scene.step());
    }
    assert_eq!([Creation, Over].map(|step| Scene::at(step, "AAB").refusal(gift(1, 0, 1))), [Some(WrongStep); 2]);
}

#[test]
fn from_the_plan_until_the_battle_a_gift_to_the_enemy_is_refused_alike_whatever_became_of_them() {
    let tribunal = || Scene::at(Step::Orders, "AAABB").caught(&[1, 2]);
    let shot = tribunal().answer(0, Answer::Sentence(Sentence::Shoot));
    for scene in [Scene::at(Step::Plan, "AAABB"), Scene::at(Step::Orders, "AAABB"), tribunal(), shot] {
        assert_eq!((scene.refusal(gift(3, 1, 1)), scene.refusal(gift(3, 4, 1))), (Some(BadTarget), None));
        assert_eq!(scene.cut_off_from(seat(3)), seats(&[0, 1, 2]));
    }
}

#[test]
fn a_prisoner_can_pay_the_captor() {
    assert_eq!(captives().act(gift(4, 0, 9)).stat(0, Wealth), 19);
}

#[test]
fn a_gift_leaves_a_chosen_buy_off_affordable() {
    let scene = exhausted().with(1, Wealth, 15).answer(1, Answer::Loss(Loss::BuyOff));
    assert_eq!([4, 5].map(|amount| scene.refusal(gift(1, 0, amount))), [None, Some(CannotAfford)]);
}

#[test]
fn a_gift_can_pay_for_a_buy_off() {
    assert_eq!(exhausted().act(gift(0, 1, 1)).answer(1, Answer::Loss(Loss::BuyOff)).close().stat(1, Wealth), 1);
}

#[test]
fn waiting_results_apply_to_the_stats_as_they_stand_at_the_close() {
    let scene = Scene::at(Step::LifeBefore, "AAB").roll(&[1, 10]).close().act(gift(2, 1, 4)).close();
    assert_eq!(scene.stat(1, Wealth), 28);
}

/// Seat 0 is exposed, and has called seat 1.
fn calling() -> (Scene, Command) {
    let scene = Scene::at(Step::Orders, "AAAB").fight(&[5]).answer(0, Answer::Call(seat(1)));
    let withdrawal = Command::Withdraw { seat: seat(0), decision: scene.oldest(1).id };
    (scene, withdrawal)
}

#[test]
fn a_withdrawn_call_counts_as_the_comrades_silence() {
    let (scene, withdrawal) = calling();
    let withdrawn = scene.clone().act(withdrawal);
    assert_eq!(*withdrawn, *scene.silent(1));
    assert_eq!((withdrawn.asked(), withdrawn.callable(seat(0))), (vec![(0, Question::Call)], seats(&[2])));
}

#[test]
fn only_the_caller_withdraws_a_call_and_only_that_call_and_not_in_version_1() {
    let (scene, withdrawal) = calling();
    let foreign = Command::Withdraw { seat: seat(2), decision: scene.oldest(1).id };
    let next = scene.clone().act(withdrawal).answer(0, Answer::Call(seat(2)));
    let refusals = [scene.refusal(foreign), next.refusal(withdrawal), scene.under(Rules::V1).refusal(withdrawal)];
    assert_eq!(refusals, [Some(Refusal::NotOpen); 3]);
}

/// Seat 0 commands seat 1 and holds seats 4 and 5; seat 3 commands seat 6 and holds seat 2. Victory is 15 to 20.
fn captives() -> Scene {
    Scene::at(Step::Orders, "AAABBBB").fight(&[10, 10, 3, 10, 3, 3, 10]).afresh()
}

fn offered(threat: Threat) -> Scene {
    captives().answer(0, verdict(Verdict::Offer(threat)))
}

#[test]
fn an_offer_that_runs_out_opens_the_verdict_again_without_the_offer() {
    for threat in [Threat::Camp, Threat::Execution] {
        let scene = offered(threat).answer(0, verdict(Verdict::Release)).silent(4);
        assert_eq!((scene.exit(4), scene.oldest(0).question), (None, judging(4)));
        assert_eq!(scene.refusal_of(0, verdict(Verdict::Offer(Threat::Camp))), Some(NotAnOption));
        assert_eq!(scene.refusal_of(0, verdict(Verdict::Execution)), None);
        let answers = [Idle, Hawk, Dove, Schemer].map(|temperament| temperament.answer(&scene, scene.oldest(0)));
        assert_eq!(answers, [verdict(Verdict::Camp); 4]);
    }
}

#[test]
fn a_prisoner_cannot_answer_with_silence_and_a_temperament_still_refuses() {
    let scene = offered(Threat::Execution);
    assert_eq!(scene.refusal_of(4, Answer::Silence), Some(NotAnOption));
    let refusal = Idle.act(&scene, scene.oldest(4));
    assert_eq!(scene.act(refusal).exit(4), Some(Exit::Executed));
}

#[test]
fn in_version_1_silence_refuses_an_offer() {
    assert_eq!(offered(Threat::Execution).under(Rules::V1).silent(4).exit(4), Some(Exit::Executed));
}

/// Seat 0 has proposed to trade seat 4 for seat 2.
fn bargaining() -> Scene {
    captives().answer(0, Answer::Exchange(seat(2)))
}

fn is_bargaining(scene: &Scene) -> bool {
    scene.asked().iter().any(|(_, question)| matches!(question, Question::Exchange { .. }))
}

#[test]
fn a_proposed_exchange_leaves_both_verdicts_open_as_they_were() {
    let scene = bargaining();
    assert_eq!(scene.decisions()[..3], *captives().decisions());
    assert_eq!(scene.asked()[3..], [(3, Question::Exchange { from: seat(0), offered: seat(4), asked: seat(2) })]);
}

#[test]
fn an_exchange_is_two_releases_and_the_proposers_comes_first() {
    let scene = bargaining().roll(&[7, 2]).reply(3, Yes);
    assert_eq!((scene.victories(), scene.asked()), ([8, 18], vec![(0, judging(5))]));
    assert_eq!([0, 1, 3, 6].map(|seat| scene.stats(seat)), [[10, 5, 6, 6]; 4]);
    assert_eq!([2, 4].map(|seat| scene.stats(seat)), [PLAIN; 2]);
}

#[test]
fn a_prisoner_is_traded_only_for_one_whose_verdict_is_open_on_the_other_side() {
    let targets = |scene: Scene| scene.seats().filter(|other| scene.refusal_of(0, Answer::Exchange(other)).is_none());
    assert_eq!(targets(captives()), seats(&[2]));
    assert_eq!(targets(captives().answer(3, verdict(Verdict::Offer(Threat::Camp)))), Seats::NONE);
    assert_eq!(targets(captives().under(Rules::V1)), Seats::NONE);
}

#[test]
fn each_prisoner_is_proposed_once() {
    let scene = bargaining().reply(3, No);
    assert_eq!(scene.asked(), captives().asked());
    assert_eq!([4, 5].map(|prisoner| scene.exchangeable_for(seat(prisoner))), [Seats::NONE, seats(&[2])]);
}

#[test]
fn either_verdict_voids_the_proposal() {
    assert!(is_bargaining(&bargaining()));
    assert!(!is_bargaining(&bargaining().silent(0)));
    assert!(!is_bargaining(&bargaining().answer(3, verdict(Verdict::Offer(Threat::Camp)))));
}

#[test]
fn a_succession_on_either_side_voids_the_proposal() {
    for (commander, heirs) in [(0, [Some(1), Some(3)]), (3, [Some(0), Some(6)])] {
        let scene = bargaining().tied(commander, 5).with(commander, Sanity, -4);
        let second = scene.decisions().iter().find(|open| open.question == judging(5)).unwrap().id;
        let scene = scene.act(Command::Answer { seat: seat(0), decision: second, answer: verdict(Verdict::Camp) });
        let scene = scene.roll(&[10]).answer(5, Answer::Camp(Strain::Health));
        assert_eq!((scene.commanders(), is_bargaining(&scene)), (heirs, false));
    }
}

#[test]
fn only_the_dove_agrees_to_an_exchange() {
    let scene = bargaining();
    let answers = [Idle, Hawk, Dove, Schemer].map(|temperament| temperament.answer(&scene, scene.decisions()[3]));
    assert_eq!(answers, [No, No, Yes, No]);
}
