//! What silence does, and what each temperament decides. Every array is in the order idle, hawk, dove, schemer.

use super::*;

const ALL: [Temperament; 4] = [Temperament::Idle, Temperament::Hawk, Temperament::Dove, Temperament::Schemer];

fn answers(scene: &Scene, number: u8) -> [Answer; 4] {
    ALL.map(|temperament| temperament.answer(scene, scene.oldest(number)))
}

/// The answers to a question that depends on nothing but the one who is asked.
fn answers_to(scene: &Scene, question: Question) -> [Answer; 4] {
    ALL.map(|temperament| temperament.answer(scene, Decision { question, ..scene.oldest(0) }))
}

fn table() -> Scene {
    Scene::at(Step::Creation, "AAAB")
}

fn lives(scene: &Scene) -> [LifeChoice; 4] {
    answers(scene, 0).map(|answer| if let Answer::Life(choice) = answer { choice } else { panic!("{answer:?}") })
}

fn dove(strain: Strain, aid: Option<Aid>) -> LifeChoice {
    LifeChoice { care: true, ..living_as(Occupation::Help { strain, aid }) }
}

#[test]
fn before_the_war_the_hawk_enlists_the_dove_helps_and_the_schemer_climbs_over_the_richest() {
    let hawk = LifeChoice { bonds: 5, ..living_as(Occupation::Soldier) };
    let scene = table().with(2, Wealth, 15).with(3, Wealth, 15).close();
    assert_eq!(lives(&scene), [IDLING, hawk, dove(Strain::Health, None), climbing_over(2)]);
}

#[test]
fn after_the_war_the_hawk_toils_and_drinks_and_the_schemer_serves_the_richest_employer() {
    let scene = Scene::at(Step::PostsWar, "AAAB").with(0, Sanity, 6).with(1, Wealth, 15).with(3, Wealth, 16).close();
    let hawk = LifeChoice { drink: true, ..living_as(Occupation::Toil { strain: Strain::Sanity }) };
    let schemer = living_as(Occupation::Serve { employer: seat(3) });
    assert_eq!(lives(&scene), [IDLING, hawk, dove(Strain::Sanity, None), schemer]);
}

#[test]
fn a_schemer_with_no_employer_climbs_again() {
    assert_eq!(lives(&Scene::at(Step::LifeAfter, "AB"))[3], climbing_over(1));
}

#[test]
fn nobody_buys_what_they_cannot_afford() {
    assert_eq!(lives(&table().with(0, Wealth, 5).close()).map(LifeChoice::payments), [0; 4]);
}

#[test]
fn the_dove_aids_the_first_who_qualifies_in_the_stat_with_the_least_margin() {
    for (health, sanity, need) in [(0, 0, Need::Wealth), (-1, -1, Need::Health), (-1, -2, Need::Sanity)] {
        let scene = table().with(1, Wealth, 5).with(1, Health, health).with(1, Sanity, sanity).with(2, Wealth, 1);
        assert_eq!(lives(&scene.close())[2], dove(Strain::Health, Some(Aid { to: seat(1), need })));
    }
}

#[test]
fn only_the_dove_proposes_before_the_war_to_the_first_compatriot_and_to_nobody_else() {
    let proposes = |scene: &Scene| {
        ALL.map(|one| if let Command::Propose { to, .. } = one.act(scene, scene.oldest(0)) { Some(to) } else { None })
    };
    assert_eq!(proposes(&table().close()), [None, None, Some(seat(1)), None]);
    assert_eq!(proposes(&table().close().act(proposal(0, 1)).reply(1, No)), [None; 4]);
    assert_eq!(proposes(&table().reach(Step::LifeAfter)), [None; 4]);
}

#[test]
fn hawks_and_doves_accept_a_proposal() {
    assert_eq!(answers_to(&table(), Question::Proposal { from: seat(1), bond: Bond::Love }), [No, Yes, Yes, No]);
}

#[test]
fn all_take_the_loss_that_leaves_the_greatest_least_margin_and_the_first_of_equals() {
    let injury = Question::Loss { die: 1, blow: Blow::Injury };
    for (wealth, loss) in [(10, Loss::Health), (11, Loss::HealthAndWealth)] {
        assert_eq!(answers_to(&table().with(0, Wealth, wealth), injury), [Answer::Loss(loss); 4]);
    }
}

#[test]
fn nobody_buys_off_even_to_stay_alive() {
    let scene = table().with(0, Wealth, 99).with(0, Health, -1).with(0, Empathy, 0);
    assert_eq!(answers_to(&scene, Question::Loss { die: 2, blow: Blow::Exhaustion }), [Answer::Loss(Loss::Empathy); 4]);
}

#[test]
fn only_the_schemer_bids_half_its_wealth_rounded_down() {
    assert_eq!(answers_to(&table().with(0, Wealth, 11), Question::Bid), [0, 0, 0, 5].map(Answer::Bid));
}

#[test]
fn silence_sends_half_rounded_up_the_hawk_all_and_the_schemer_all_but_itself() {
    let scene = Scene::at(Step::Plan, "AAAAAB").soldier(4).with(4, Health, 1).with(3, Health, 9);
    let half = plan(&[0, 3, 4], None);
    assert_eq!(answers(&scene, 0), [half, plan(&[0, 1, 2, 3, 4], Some(1)), half, plan(&[1, 2, 3, 4], None)]);
    assert_eq!(answers(&scene, 5), [plan(&[5], None); 4]);
}

#[test]
fn the_dove_deserts_and_the_schemer_bribes_or_else_defects() {
    let [carefully, heroically] = [CAREFULLY, HEROICALLY].map(|bearing| Answer::Order(Order::Fight(bearing)));
    let scene = Scene::at(Step::Orders, "AAAB").with(2, Wealth, 11);
    assert_eq!(answers(&scene, 0), [carefully, heroically, carefully, carefully]);
    assert_eq!(answers(&scene, 1), [carefully, heroically, flee(Flight::Luck), flee(Flight::Defect)]);
    assert_eq!(answers(&scene, 2)[3], flee(Flight::Bribe));
}

#[test]
fn the_toll_is_the_stronger_of_empathy_and_sanity() {
    let bearings = [CAREFULLY, HEROICALLY, CAREFULLY, CAREFULLY];
    assert_eq!(answers_to(&table(), Question::Penal), bearings.map(Answer::Penal));
    let saner = bearings.map(|bearing| Answer::Penal(Bearing { toll: Toll::Sanity, ..bearing }));
    assert_eq!(answers_to(&table().with(0, Sanity, 6), Question::Penal), saner);
}

#[test]
fn at_the_tribunal_the_hawk_shoots_and_the_dove_picks_the_camp() {
    let sentences = [Sentence::Penal, Sentence::Shoot, Sentence::Camp, Sentence::Penal].map(Answer::Sentence);
    assert_eq!(answers_to(&table(), Question::Sentence { deserter: seat(1), may_ask: true }), sentences);
}

#[test]
fn only_the_hawk_agrees_to_shoot_or_to_join_an_execution() {
    for question in [Question::Shoot { deserter: seat(1) }, Question::Execution { prisoner: seat(3) }] {
        assert_eq!(answers_to(&table(), question), [No, Yes, No, No]);
    }
}

#[test]
fn all_call_a_close_one_first_and_then_by_seat() {
    let scene = Scene::at(Step::Orders, "AAAAB").tied(0, 3).fight(&[5]);
    assert_eq!(answers(&scene, 0), [Answer::Call(seat(3)); 4]);
    assert_eq!(answers(&scene.silent(0).silent(3), 0), [Answer::Call(seat(1)); 4]);
}

#[test]
fn hawks_and_doves_go_to_the_rescue_and_the_schemer_refuses() {
    assert_eq!(answers_to(&table(), Question::Rescue { exposed: seat(1) }), [Answer::Silence, Yes, Yes, No]);
}

#[test]
fn each_has_a_verdict_of_its_own() {
    let verdicts = [Verdict::Camp, Verdict::Execution, Verdict::Release, Verdict::Offer(Threat::Execution)];
    assert_eq!(answers_to(&table(), Question::Verdict { prisoner: seat(3) }), verdicts.map(Answer::Verdict));
}

#[test]
fn only_the_schemer_agrees_to_cooperate() {
    assert_eq!(answers_to(&table(), Question::Offer { threat: Threat::Execution }), [No, No, No, Yes]);
}

#[test]
fn the_camp_takes_the_stronger_of_health_and_sanity() {
    assert_eq!(answers_to(&table(), Question::Camp), [Answer::Camp(Strain::Health); 4]);
    assert_eq!(answers_to(&table().with(0, Sanity, 6), Question::Camp), [Answer::Camp(Strain::Sanity); 4]);
}
