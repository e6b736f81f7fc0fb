use image::{RgbImage, imageops::crop_imm};
use resvg::usvg::{Group, Node};

use super::{
    form::{HEIGHT, WIDTH},
    *,
};
use crate::{
    campaign::text::Field,
    chronicle::specimen::{Specimen, photo, seated},
    rules::{Fact, Step},
};

fn seat(number: u8) -> Seat {
    number.try_into().unwrap()
}

fn form(specimen: &Specimen, viewer: Viewer, seat: Seat) -> String {
    let parts = Form::of(specimen.scene(), viewer, seat, false).parts();
    form::document(maud::html! { @for part in parts { (part) } })
}

fn picture(specimen: &Specimen, portrait: Option<&[u8]>) -> RgbImage {
    let png = dossier(specimen.scene(), Viewer::Public, seat(0), portrait);
    image::load_from_memory_with_format(&png, image::ImageFormat::Png).unwrap().into_rgb8()
}

#[test]
fn the_photo_is_pasted_in_and_a_damaged_one_gives_way_to_the_silhouette() {
    let specimen = seated(1, 2);
    let card = picture(&specimen, Some(&photo(|x, _| if x < 240 { 0 } else { 255 })));
    assert_eq!(card.dimensions(), (WIDTH, HEIGHT));
    let photo = crop_imm(&card, PHOTO.x as u32, PHOTO.y as u32, 336, 420).to_image();
    assert!(photo[(100, 200)][0] < 50 && photo[(240, 200)][0] > 180);
    assert!(picture(&specimen, Some(b"\xFF\xD8\xFF no picture")) == picture(&specimen, None));
}

#[test]
fn the_stacked_layers_look_like_the_form_drawn_whole() {
    for specimen in [seated(1, 2), seated(3, 2).until(Step::Over)] {
        let whole = print(&form(&specimen, Viewer::Public, seat(0)), paper(WIDTH, HEIGHT));
        let (whole, stacked) = (image::load_from_memory(&whole).unwrap().into_rgb8(), picture(&specimen, None));
        // A shifted outline may round to the next of sixteen samples, but nothing may be cut off.
        let worst = whole.iter().zip(stacked.iter()).map(|(one, other)| one.abs_diff(*other)).max().unwrap();
        assert!(worst < 64, "{worst}");
    }
}

#[test]
fn it_shows_the_sheet_and_marks_the_computer() {
    let specimen = seated(0, 2);
    let person = form(&specimen, Viewer::Public, seat(0));
    for entry in [">Илья Корн<", ">Север<", ">Война за перевал<", ">12<", ">3<", ">2<", ">4<"]
    {
        assert!(person.contains(entry), "{entry}");
    }
    assert!(!person.contains("компьютер") && form(&specimen, Viewer::Public, seat(1)).contains("компьютер"));
}

#[test]
fn a_survivor_is_stamped_only_at_the_end() {
    let specimen = seated(2, 12).until(Step::PostsAfter);
    let survivor = specimen.scene().game.in_play().first().unwrap();
    assert!(!form(&specimen, Viewer::Public, survivor).contains("ВЫЖИЛ"));
    assert!(form(&specimen.until(Step::Over), Viewer::Public, survivor).contains("ВЫЖИЛ"));
}

#[test]
fn a_death_before_the_battle_is_stamped_only_for_its_own_side() {
    let secretly_shot = |seed| {
        let mut specimen = seated(seed, 12).until(Step::Tribunal);
        while specimen.scene().game.is_veiled() {
            let shot = specimen.play().iter().find_map(|event| match event.fact {
                Fact::Shot { deserter, .. } => Some(deserter),
                _ => None,
            });
            if let Some(shot) = shot.filter(|_| specimen.scene().game.is_veiled()) {
                return Some((specimen, shot));
            }
        }
        None
    };
    let (specimen, shot) = (0..100).find_map(secretly_shot).unwrap();
    let side = specimen.scene().game[shot].home;
    let stamped = |viewer| form(&specimen, viewer, shot).contains("ПОГИБ");
    assert_eq!([Viewer::Side(side), Viewer::Side(side.enemy()), Viewer::Public].map(stamped), [true, false, false]);
}

/// The left and right edge of every text.
fn extents(group: &Group) -> Vec<(f32, f32)> {
    let of = |node: &Node| match node {
        Node::Group(group) => extents(group),
        Node::Text(text) => vec![(text.abs_bounding_box().left(), text.abs_bounding_box().right())],
        _ => Vec::new(),
    };
    group.children().iter().flat_map(of).collect()
}

#[test]
fn any_name_stays_on_the_card() {
    let names = [
        "Щ".repeat(40),
        "Анна-Мария Вильгельмина фон дер Остен-За".to_owned(),
        format!("Я {}", "Ю".repeat(38)),
        "</text><image href='x'/>&amp; \"Ким\"".to_owned(),
        "👨‍👩‍👧 Ян 🕊️🇦🇶".to_owned(),
        "李小龍".repeat(13),
        "שרה ".repeat(10),
        "محمد بن عبد الله ".repeat(2),
        format!("Z{}", "\u{336}\u{35c}\u{489}".repeat(13)),
    ];
    let mut specimen = seated(3, 2).until(Step::Over);
    for name in names {
        let name = Field::Name.accept(&name).unwrap();
        let war = &mut specimen.campaign.war;
        (war.title, war.sides.a, war.sides.b) = (name.chars().cycle().take(60).collect(), name.clone(), name.clone());
        specimen.table()[seat(0)].name.clone_from(&name);
        let extents = extents(lay_out(&form(&specimen, Viewer::Public, seat(0))).root());
        assert!(extents.len() >= 16, "{name}");
        assert!(extents.iter().all(|&(left, right)| left > 30.0 && right < 1040.0), "{name}: {extents:?}");
    }
}
