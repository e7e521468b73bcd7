use std::path::Path;
use std::sync::{Arc, LazyLock};

use super::scene::Shape;

use super::*;
use crate::data::picture::Picture;
use crate::dev::testing::gallery::Gallery;
use crate::dev::testing::games::typed;
use crate::media::gfx::color::{READABLE, channels, contrast};
use crate::media::gfx::{Canvas, Color, FRAME, Frame, Rect};
use crate::media::language::{LANGUAGES, Language};
use crate::model::rules::{Board, Direction, Size, TOP_RANK};

/// Every screen in every theme, and in every language in both layouts, in a square window.
static SCREENS: LazyLock<Vec<(String, Scene)>> = LazyLock::new(|| {
    let gallery = Gallery::new();
    let languages = |place| LANGUAGES.iter().take(if place < 2 { LANGUAGES.len() } else { 2 });
    let looks = Theme::ALL
        .iter()
        .enumerate()
        .flat_map(|(place, theme)| languages(place).map(move |language| (theme, language)));
    let named = |(theme, language): (&'static Theme, &'static Language)| {
        let screens = gallery.screens(theme, language).into_iter();
        screens
            .map(move |(name, scene)| (format!("{}-{}-{name}", theme.name, language.code), scene))
    };
    looks.flat_map(named).collect()
});

fn look(theme: &'static Theme) -> Look {
    Look { theme, language: crate::media::language::ENGLISH, picture: None }
}

fn painted(scene: &Scene) -> Canvas {
    let mut canvas = Canvas::default();
    scene.paint(&mut canvas);
    canvas
}

fn blank(look: Look) -> Scene {
    Scene::new(look, Frame::CLASSIC)
}

/// Text that lies on other text or across a button's edge, and controls that are out of reach or
/// have no label. What lies over a board is meant to.
fn overlaps(name: &str, scene: &Scene) -> Vec<String> {
    let with_role = |role| scene.parts.iter().filter(move |part| part.role == role);
    let boards = || with_role(Role::Board).filter_map(|board| board.visible);
    let texts: Vec<_> =
        scene.texts().filter(|it| !boards().any(|board| board.shared(it.1).is_some())).collect();
    let mut faults = Vec::new();
    for (n, (text, area)) in texts.iter().enumerate() {
        let other = texts[..n].iter().find(|other| other.1.shared(*area).is_some());
        faults.extend(other.map(|(other, _)| format!("{name}: {text} lies on {other}")));
        let crosses = |it: &&Part| {
            it.visible.is_some_and(|it| it.shared(*area).is_some()) && !it.area.holds(*area)
        };
        let button = with_role(Role::Button).find(crosses);
        faults.extend(button.map(|it| format!("{name}: {text} crosses {}", it.label)));
    }
    let (room, hidden) = scene.overflow.unwrap_or((scene.frame.area(), 0));
    let reach = Rect { x: 0, width: scene.frame.width, height: room.height + hidden, ..room };
    for part in &scene.parts {
        if !(scene.frame.area().inset(-4).holds(part.area) || reach.holds(part.area)) {
            faults.push(format!("{name}: {} is out of reach", part.label));
        } else if part.command.is_some() && part.label.trim().is_empty() {
            faults.push(format!("{name}: {:?} has no label", part.command));
        }
    }
    faults
}

/// On a touch screen: what is too small to tap, and what speaks of keys or the mouse.
fn touch_faults(name: &str, scene: &Scene) -> Vec<String> {
    let targets = scene.parts.iter().filter(|it| it.command.is_some() && it.visible.is_some());
    let small = targets.filter(|it| it.area.width.min(it.area.height) < scene.frame.finger);
    let is_of_keys = |word: &&str| {
        ["Esc", "Enter", "Space", "F1", "F5", "key", "press", "Arrows", "click", "Click", "wheel"]
            .contains(word)
    };
    let words =
        scene.texts().flat_map(|(text, _)| text.split([' ', ',', '.', ':'])).filter(is_of_keys);
    // Only a keyboard leads to the page of keys.
    let words = words.filter(|_| {
        scene.frame.is_touch() && scene.look.language.code == "en" && !name.starts_with("keys")
    });
    let small = small.map(|it| format!("{name}: {} is too small", it.label));
    small.chain(words.map(|word| format!("{name}: says {word}"))).collect()
}

/// Paints shape by shape, and holds each text against the very pixels that it lands on.
fn faults(name: &str, scene: &Scene) -> Vec<String> {
    let (mut canvas, mut faults) =
        (painted(&Scene::new(scene.look.clone(), scene.frame)), Vec::new());
    for shape in &scene.shapes {
        if let Shape::Text { text, area, color, .. } = shape {
            if !scene.frame.area().holds(*area) || text.contains('…') {
                faults.push(format!("{name}: {text} is cut"));
                continue;
            }
            let rows = (area.y..area.bottom())
                .map(|y| &canvas.row(y as usize)[area.x as usize..][..area.width as usize]);
            let mut behind: Vec<Color> = rows.flatten().copied().collect();
            behind.dedup();
            let worst = behind.iter().map(|&behind| contrast(*color, behind)).fold(21.0, f32::min);
            faults.extend(
                (worst < READABLE).then(|| format!("{name}: {text} has a contrast of {worst}")),
            );
        }
        shape.paint(&mut canvas);
    }
    faults
}

fn assert_readable(name: &str, scene: &Scene) {
    assert_eq!(faults(name, scene), [""; 0]);
}

#[test]
fn all_text_is_whole_and_has_a_contrast_of_4_5_or_more() {
    let faults: Vec<_> = SCREENS.iter().flat_map(|(name, scene)| faults(name, scene)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn nothing_clips_or_overlaps_in_any_shape_size_of_text_or_language() {
    let gallery = Gallery::new();
    let layouts = LANGUAGES.iter().flat_map(|language| gallery.layouts(&Theme::ALL[1], language));
    let check = |(name, scene): (String, Scene)| {
        let name = format!("{name}-{}", scene.look.language.code);
        let scrolls = scene.overflow.filter(|_| name.contains("normal"));
        let scrolls = scrolls.map(|(_, hidden)| format!("{name} scrolls by {hidden}"));
        let is_played =
            scene.frame.is_touch() && scene.parts.iter().any(|it| it.command == Some(Command::New));
        let is_played = is_played && scene.commands().any(|it| it == Command::Tiles);
        let scrolls = scrolls.or(scene
            .overflow
            .filter(|_| is_played)
            .map(|_| format!("{name} takes swipes for scrolling")));
        [
            touch_faults(&name, &scene),
            faults(&name, &scene),
            overlaps(&name, &scene),
            scrolls.into_iter().collect(),
        ]
        .concat()
    };
    let faults: Vec<_> = layouts.flat_map(check).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_screen_uses_four_fifths_of_a_long_window_and_survives_any_window() {
    Gallery::new().tour(&Theme::ALL[1], crate::media::language::ENGLISH, |name, player| {
        for (width, height) in [(1200, 660), (450, 960)] {
            let scene = player.resize(width, height).scene();
            let span = |it: &Part| {
                if width > height {
                    [it.area.x, it.area.right()]
                } else {
                    [it.area.y, it.area.bottom()]
                }
            };
            let edges = || scene.parts.iter().flat_map(span);
            let used = edges().max().unwrap() - edges().min().unwrap();
            assert!(10 * used >= 8 * scene.frame.width.max(scene.frame.height), "{name}");
        }
        for (width, height) in [(0, 0), (1, 1), (100, 100), (3000, 2), (7, 2000), (16_384, 16_384)]
        {
            let (scene, projection) = player.resize(width, height).host.shown.as_ref().unwrap();
            assert!(scene.commands().any(|command| command == Command::Back), "{name}");
            if width < 4000 {
                projection.project(&painted(scene), &mut Vec::new());
            }
        }
    });
}

#[test]
fn the_three_figures_of_a_review_are_of_one_size() {
    let is_figure = |text: &str| text.chars().all(|it| "0123456789%+-".contains(it));
    let face = |shape: &Shape| match shape {
        // A long one may give up a column of each digit.
        Shape::Text { text, font, .. } if is_figure(text) => Some(font.slim()),
        _ => None,
    };
    let faces =
        Gallery::new().tour(&Theme::ALL[1], crate::media::language::ENGLISH, |name, player| {
            let first_three = |(width, height)| -> Vec<_> {
                player
                    .on_phone(width, height)
                    .scene()
                    .shapes
                    .iter()
                    .filter_map(face)
                    .take(3)
                    .collect()
            };
            let phones = [(320, 568), (390, 844), (640, 360), (844, 390)];
            phones.into_iter().filter(|_| name == "review").map(first_three).collect::<Vec<_>>()
        });
    let faces = faces.concat();
    assert_eq!(faces.iter().filter(|three| three[..] == [three[0]; 3]).count(), 4, "{faces:?}");
}

#[test]
fn every_message_fits_the_status_line_in_every_language() {
    for language in &LANGUAGES {
        let mut scene = blank(Look { language, ..look(&Theme::ALL[0]) });
        crate::media::language::tests::wordings(language)
            .filter(|(name, _)| !name.ends_with("Words") && *name != "HowToPlay")
            .for_each(|(name, words)| {
                scene.shapes.clear();
                classic::draw_status(
                    &scaffold::Message { text: words.into(), offer: None, is_warning: false },
                    &mut scene,
                );
                assert_readable(name, &scene);
            });
    }
}

#[test]
fn no_tile_looks_like_an_empty_cell_nor_a_huge_one_like_a_2() {
    for theme in Theme::ALL.iter().filter(|theme| theme.fills.len() > 1) {
        assert!((1..=TOP_RANK).all(|rank| theme.fill(rank) != theme.hollow), "{}", theme.name);
        // Four shades must go round; on them a tile's size shows in its number alone.
        assert!(
            theme.edges.is_some() || (12..=TOP_RANK).all(|rank| theme.fill(rank) != theme.fill(1)),
            "{}",
            theme.name
        );
    }
}

#[test]
fn no_two_tiles_of_a_4x4_game_look_alike_even_without_their_numbers() {
    // The classic theme has nothing but numbers.
    for theme in &Theme::ALL[1..] {
        let face = |rank| {
            let mut scene = blank(look(theme));
            tile::draw_alone(&mut scene, Rect::new(5, 5, 72, 72), rank);
            scene.shapes.retain(|shape| !matches!(shape, Shape::Text { .. }));
            painted(&scene).pixels
        };
        let faces: std::collections::HashSet<_> = (1..=17).map(face).collect();
        assert_eq!(faces.len(), 17, "{}", theme.name);
    }
}

#[test]
fn text_keeps_its_contrast_over_a_black_and_white_picture() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let stripes: Vec<Color> =
        (0..FRAME * FRAME).map(|n| [0, 0xFF_FFFF][n as usize / 4 % 2]).collect();
    std::fs::write(&file, crate::ui::export::png(&stripes, FRAME as usize).unwrap()).unwrap();
    let (picture, gallery) = (
        Some(Arc::new(Picture::read(std::io::BufReader::new(file.as_file()), 0).unwrap())),
        Gallery::new(),
    );
    for theme in Theme::ALL {
        assert!(theme.picture_strength() >= 40, "{}: the picture must still show", theme.name);
        let mut player = gallery.player(None, theme, crate::media::language::ENGLISH);
        player.set_background(file.path());
        for keys in ["", "H", "Esc", "Down Down Down Down Enter", "F1"] {
            let scene = player.keys(keys).scene();
            assert_eq!(scene.look.picture, picture);
            assert_readable(theme.name, scene);
        }
    }
}

#[test]
fn every_tile_fits_its_cell_and_is_readable_on_every_size_in_every_theme() {
    for (theme, size) in
        Theme::ALL.iter().flat_map(|theme| Size::all().map(move |size| (theme, size)))
    {
        let mut names = std::collections::HashSet::new();
        for rank in 1..=TOP_RANK {
            let (mut scene, mut board) = (blank(look(theme)), Board::empty(size));
            board.put(0, rank);
            let grid = board::Grid::new(classic::BOARD, size, &scene);
            board::BoardView::of(board).draw(&mut scene, grid);
            let (name, area) = scene.texts().next_back().unwrap();
            assert!(
                board::Grid::new(classic::BOARD, size, &scene).cell(0).inset(2).holds(area),
                "{name} on {size}"
            );
            assert!(
                name != "0" && names.insert(name.to_owned()),
                "{name} on {size} in {}",
                theme.name
            );
            assert_readable(theme.name, &scene);
        }
    }
}

#[test]
fn the_classic_screen_has_only_its_three_colours_and_its_grid_in_place() {
    let pixels = painted(&SCREENS[0].1).pixels;
    let theme = &Theme::ALL[0];
    assert!(pixels.iter().all(|dot| [0, 0x00_FF00, theme.dim].contains(dot)));
    for (line, offset, along) in
        (0..5).flat_map(|i| (0..3).flat_map(move |j| (0..303).map(move |k| (i, j, k))))
    {
        assert_eq!(pixels[(50 + along) * 400 + 75 * line + offset], 0x00_FF00);
        assert_eq!(pixels[(50 + 75 * line + offset) * 400 + along], 0x00_FF00);
    }
}

#[test]
fn each_tile_up_to_131072_has_its_own_picture() {
    let picture = |sprite| {
        let mut canvas = Canvas::default();
        sprites::art(sprite).draw(&mut canvas, Default::default(), 1, art::Colors::Own);
        canvas.pixels
    };
    assert_eq!((0..17).map(picture).collect::<std::collections::HashSet<_>>().len(), 17);
}

#[test]
fn colour_blind_neighbours_differ_in_lightness_and_the_handheld_has_four_shades() {
    let theme = Theme::ALL.iter().find(|theme| theme.name == "colorblind").unwrap();
    (1..TOP_RANK)
        .for_each(|rank| assert!(contrast(theme.fill(rank), theme.fill(rank + 1)) > 3.0, "{rank}"));
    for (name, scene) in SCREENS.iter().filter(|(name, _)| name.starts_with("handheld")) {
        assert!(
            painted(scene).pixels.into_iter().collect::<std::collections::HashSet<_>>().len() <= 4,
            "{name}"
        );
    }
}

#[test]
fn a_tile_slides_forward_only_and_ends_where_the_board_has_it() {
    let before = *typed("0 0 0 8/0 0 0 0/0 0 0 0/0 0 0 0").board();
    let (moved, after) = (
        crate::model::game::Move::new(&before, Direction::Left),
        before.slide(Direction::Left).unwrap().board,
    );
    let place = |moving| {
        let mut scene = blank(look(&Theme::ALL[0]));
        let grid = board::Grid::new(classic::BOARD, after.size(), &scene);
        board::BoardView { pose: motion::Pose::of(moving), ..board::BoardView::of(after) }
            .draw(&mut scene, grid);
        scene.texts().find(|(text, _)| *text == "8").unwrap().1.x
    };
    let places: Vec<_> =
        (0..=10).map(|tenths| place(Some((&moved, tenths as f32 / 10.0)))).collect();
    assert!(places.is_sorted_by(|a, b| a >= b) && places[1] < places[0], "{places:?}");
    assert_eq!((places[0] - 225, places[10]), (place(None), place(None)));
}

#[test]
fn a_loss_has_two_digits_and_none_is_not_negative() {
    let losses = [0.00004, 0.0042, 0.037, 0.37, 1.0].map(numbers::loss);
    assert_eq!(losses, ["0%", "-0.42%", "-3.7%", "-37%", "-100%"]);
}

/// After a deliberate change to the screens or the coach, run with `REDRAW=1` and look at what
/// changed in `tests/pictures`.
#[test]
fn the_main_screens_match_their_reference_pictures() {
    let main = "classic-en-game classic-zh-game classic-en-won classic-zh-over classic-en-hint classic-en-8x8 classic-en-menu \
        pixel-en-3x3 pixel-en-result pixel-en-moment pixel-ru-past pixel-ja-daily arcade-en-review amber-zh-records handheld-en-replay paper-zh-help colorblind-en-settings";
    let is_main =
        |name: &str| name.ends_with("en-tiles") || main.split(' ').any(|main| main == name);
    let (root, mut changed) = (Path::new(env!("CARGO_MANIFEST_DIR")), Vec::new());
    for (name, scene) in SCREENS.iter().filter(|(name, _)| is_main(name)) {
        let (path, pixels) =
            (root.join(format!("tests/pictures/{name}.png")), painted(scene).pixels);
        let mut known = vec![0; 3 * pixels.len()];
        if let Ok(bytes) = std::fs::read(&path) {
            png::Decoder::new(std::io::Cursor::new(bytes))
                .read_info()
                .unwrap()
                .next_frame(&mut known)
                .unwrap();
        }
        if !pixels.iter().flat_map(|&dot| channels(dot)).eq(known) {
            let out = if std::env::var_os("REDRAW").is_some() {
                path
            } else {
                std::env::temp_dir().join(format!("{name}.png"))
            };
            std::fs::write(&out, crate::ui::export::png(&pixels, FRAME as usize).unwrap()).unwrap();
            changed.push(out);
        }
    }
    assert!(changed.is_empty(), "these screens changed, and now look like this: {changed:#?}");
}

#[test]
fn painting_only_the_changes_gives_the_whole_frame() {
    let mut player = Gallery::new().player(None, &Theme::ALL[1], &LANGUAGES[6]);
    let (mut before, mut pixels) = (player.on_phone(390, 844).scene().clone(), 0);
    let mut canvas = painted(&before);
    for keys in
        "Left Down H Right N Esc Esc Down Down Esc Up".split(' ').flat_map(|key| [key, "", "", ""])
    {
        let scene = player.keys(keys).wait(30).scene().clone();
        for area in scene.changes(&before) {
            scene.paint_within(&mut canvas, area);
            pixels += area.width * area.height;
        }
        assert!(canvas.pixels == painted(&scene).pixels, "after {keys}");
        before = scene;
    }
    assert!(pixels < 44 * 390 * 844 / 2, "{pixels}");
}
