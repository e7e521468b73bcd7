//! Moving everything from one machine to another in one file.

use super::*;

impl Player {
    /// Writes a backup into `folder`, as its only file.
    pub(super) fn back_up(&mut self, folder: &Path) -> std::path::PathBuf {
        self.host.pictures_folder = folder.into();
        self.menu(&[Phrase::Settings, Phrase::Backup, Phrase::WriteBackup]).back_to_game();
        folder.read_dir().unwrap().next().unwrap().unwrap().path()
    }

    pub(super) fn restore(&mut self, file: &Path) -> &mut Player {
        self.host.pictures_folder = file.parent().unwrap().into();
        // The file is the only row after the folder above.
        self.menu(&[Phrase::Settings, Phrase::Backup, Phrase::RestoreBackup]).keys("End Enter")
    }
}

#[test]
fn a_backup_brings_games_stars_the_quick_save_settings_and_the_game_under_way() {
    let folder = tempfile::tempdir().unwrap();
    let mut old = start(after_rounds(30));
    old.keys("Down F5 T N Enter")
        .keys(ROUND)
        .menu(&[Phrase::MyGames, Phrase::PastGames])
        .keys("Enter K")
        .back_to_game();
    // What a full disk has refused is in it too.
    let file = old.fill_disk().keys(ROUND).back_up(folder.path());

    let disk = MemoryDisk::default();
    let mut new = Player::at(&disk, Options::default(), 5000);
    assert!(new.restore(&file).says("2 games"));
    drop(new);
    let mut new = resume(&disk);
    assert_eq!(new.game().line(), old.game().line());
    assert_eq!(new.best(), old.best());
    assert_eq!(new.app.settings().theme.name, "pixel");
    assert_eq!(new.records().kept().filter(|game| game.is_starred).count(), 1);
    assert_eq!(new.keys("F9").game().board(), old.past_games()[0].board());
}

#[test]
fn restoring_deletes_nothing_adds_nothing_twice_and_refuses_a_damaged_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let file = start(after_rounds(30)).back_up(folder.path());
    let mut player = start(Game::new(Size::of(3, 4), Rule::Streak, 3));
    let own = player.keys(ROUND).keys("T T").game().clone();
    let sound = std::fs::read(&file).unwrap();
    std::fs::write(&file, &sound[..sound.len() - 9]).unwrap();
    assert!(player.restore(&file).says("cut short"));
    assert!(player.past_games().is_empty());
    std::fs::write(&file, sound).unwrap();
    assert!(player.keys("Enter").says("1 game"));
    assert!(player.restore(&file).says("0 games"));
    assert_eq!(player.game().clone(), own);
    assert_eq!(player.past_games().len(), 1);
    assert_eq!(player.app.settings().theme.name, "arcade");
}
