//! Everything that the window says, in English and Chinese.
//!
//! After adding a character that no other phrase has, run `scripts/fonts.py`.

use std::fmt::Display;
use std::io::ErrorKind;

use crate::error::FileError;
use crate::input::keys::Action;
use crate::rules::{Direction, Rule};
use crate::settings::Language;

macro_rules! phrases {
    ($($name:ident $english:literal $chinese:literal)*) => {
        /// Something to say. Each `{}` in it stands for a value.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase { $($name),* }

        const TEXTS: &[[&str; 2]] = &[$([$english, $chinese]),*];
    };
}

phrases! {
    Best "best:" "最高分:"
    ToMove "to move" "控制游戏"
    SeedSmall "seed" "种子"
    MoveNumber "move {}" "第 {} 步"
    F1Help "F1 help" "F1 帮助"
    EscBack "Esc back" "Esc 返回"
    HintSave "save" "保存"
    HintLoad "load" "读取"
    HintUndo "undo" "撤销"
    HintNew "new" "新局"
    HintHint "hint" "提示"
    HintAutoplay "auto" "自动"
    HintTheme "theme" "主题"
    HintMenu "menu" "菜单"
    HintPlayOn "play on" "继续"
    HintNewGame "new game" "新游戏"
    HintReview "review" "复盘"
    HintYes "yes" "是"
    HintNo "no" "否"
    YouWin "You win!" "你赢了！"
    GameOver "Game over" "游戏结束"
    AskNew "Start a new game?" "开始新游戏？"
    BestMove "best" "最佳"
    Blocked "blocked" "不能走"

    Saved "Saved" "已保存"
    Loaded "Loaded" "已读取"
    LoadedAndKept "Loaded. The game you left is in Past games" "已读取，原来的一局在“历史对局”里"
    Kept "The game you left is in Past games" "原来的一局在“历史对局”里"
    NoQuickSave "Nothing to load: there is no quick save yet" "无法读取：还没有快速存档"
    CannotLoad "Can't load: {}" "无法读取：{}"
    CannotShowPicture "Can't use the picture: {}" "无法使用图片：{}"
    CannotExport "Can't export: {}" "无法导出：{}"
    Exporting "Exporting..." "正在导出..."
    Exported "Written to {}" "已写入 {}"
    SavingFails "Saving fails: {}" "保存失败：{}"
    SavingAgain "Saving works again" "已恢复保存"
    AutosaveLeftAlone "The last game is left alone: {}" "上次的对局保持原样：{}"
    QuickSaveLeftAlone "Not saved. The quick save is left alone: {}" "未保存，快速存档保持原样：{}"
    BestsLeftAlone "The best scores are left alone: {}" "最高分文件保持原样：{}"
    SettingsLeftAlone "settings.toml is left alone: {}" "settings.toml 保持原样：{}"
    Recovered "The autosave was damaged and is set aside. Its last good copy is resumed." "自动存档已损坏并另行保留，已从最近的完好副本继续。"
    NotRecovered "The autosave and its copy were damaged and are set aside. This is a new game." "自动存档及其副本已损坏并另行保留，这是新的一局。"
    SecondWindow "Another window is open. This one plays its own game, which goes to Past games when it closes." "另一个窗口已打开。本窗口单独一局，关闭后存入“历史对局”。"
    NothingToUndo "Nothing to undo" "没有可撤销的步"
    NothingToRedo "Nothing to redo" "没有可重做的步"
    NothingToReview "No moves to review yet" "还没有可复盘的步"
    MoveLimit "This game is full: 16,000,000 moves" "本局已达上限：16,000,000 步"
    Autoplaying "Autoplay, {} moves a second. Any key stops" "自动游戏，每秒 {} 步，按任意键停止"
    AutoplayStopped "Autoplay stopped" "自动游戏已停止"
    ThemeIs "Theme: {}" "主题：{}"
    TodayIs "Today's game, {} UTC" "今日挑战，{} UTC"
    ScaleLater "The window takes this size at the next start" "窗口大小将在下次启动时生效"
    KeyReserved "The menus need that key" "菜单需要这个按键"
    SeedTooLarge "A seed is at most 18446744073709551615" "种子最大为 18446744073709551615"

    Missing "the file is missing" "文件不存在"
    Damaged "{}" "文件已损坏或格式不对"
    Newer "it is from a newer version" "文件来自更新的版本"
    TooLarge "it is too large (limit {})" "文件过大（上限 {}）"
    Mistake "line {}: {}" "第 {} 行有误：{}"
    DiskFull "the disk is full" "磁盘已满"
    ReadOnly "the folder is read-only" "文件夹为只读"
    Denied "permission denied" "没有权限"

    Menu "Menu" "菜单"
    Resume "Resume" "继续游戏"
    NewGame "New game" "新游戏"
    Today "Today's game" "今日挑战"
    PastGames "Past games" "历史对局"
    Records "Records" "纪录"
    Replay "Replay" "回放"
    Review "Review" "复盘"
    ExportGif "Export as GIF" "导出 GIF"
    OpenFile "Open a file" "打开文件"
    Settings "Settings" "设置"
    Help "Help" "帮助"
    Quit "Quit" "退出"
    ListKeys "Arrows choose, Enter opens" "方向键选择，Enter 打开"
    DialKeys "Up and down choose, left and right change" "上下选择，左右更改"
    ScoreIs "score {}" "得分 {}"
    MovesAndSeed "{} moves, seed {}" "{} 步，种子 {}"

    Start "Start" "开始"
    Size "Size" "棋盘大小"
    Rule "Rule" "规则"
    Seed "Seed" "种子"
    AnySeed "any (or type one)" "随机（可输入）"
    Classic "classic" "经典"
    Original "original" "原版"
    Streak "streak" "连击"
    ClassicMeans "classic: one new tile in nine is a 4" "经典：新方块有九分之一是 4"
    OriginalMeans "original: one new tile in ten is a 4" "原版：新方块有十分之一是 4"
    StreakMeans "streak: a 4 comes only after eleven 2s in a row" "连击：连续十一个 2 之后才会出现 4"

    QuickSave "Quick save" "快速存档"
    BringBack "Play this game" "继续这一局"
    NoGamesYet "No games yet" "还没有对局"
    MarksLegend "U undo   L load   H hints   A autoplay" "U 撤销  L 读档  H 提示  A 自动"
    Score "score" "得分"
    TopTile "tile" "最大"
    Moves "moves" "步数"
    Time "time" "用时"
    Date "date" "日期"
    Aids "help" "辅助"
    Totals "games {}  won {}  moves {}  time {}" "局数 {}  获胜 {}  步数 {}  用时 {}"
    RecentScores "recent scores" "最近得分"

    Theme "Theme" "主题"
    Language "Language" "语言"
    English "English" "English"
    Chinese "中文" "中文"
    Automatic "automatic" "自动"
    Motion "Motion" "动画"
    Off "off" "关"
    On "on" "开"
    Fast "fast" "快"
    Normal "normal" "正常"
    Slow "slow" "慢"
    Scale "Scale" "缩放"
    Scanlines "Scanlines" "扫描线"
    Background "Background" "背景图片"
    NoBackground "Remove the background" "移除背景图片"
    Choose "choose a picture" "选择图片"
    AutoplaySpeed "Autoplay speed" "自动游戏速度"
    PerSecond "{}/s" "{}步/秒"
    Keys "Keys" "按键"
    UsualKeys "Back to the usual keys" "恢复默认按键"
    PressAKey "press a key" "请按一个键"
    KeysKeys "Enter, then the new key" "先按 Enter，再按新的键"
    FolderAbove "../  (the folder above)" "../  （上一级）"
    MoveUp "Up" "上"
    MoveDown "Down" "下"
    MoveLeft "Left" "左"
    MoveRight "Right" "右"
    QuickLoad "Quick load" "快速读档"
    Undo "Undo" "撤销"
    Redo "Redo" "重做"
    NextTheme "Next theme" "下一个主题"
    Hint "Hint" "提示"
    Autoplay "Autoplay" "自动游戏"

    HowToPlay "Slide the tiles. Two equal tiles merge into\none, and a new tile comes after each move.\nMake 2048 to win, then see how far you get." "滑动方块，两个相同的方块会合并成一个。\n每走一步都会出现一个新方块。\n合出 2048 即获胜，之后还可以继续挑战。"
    HelpMove "Move (or arrows, numpad)" "移动（或方向键、小键盘）"
    Mouse "Mouse" "鼠标"
    HelpDrag "Drag to move, click hints" "拖动棋盘，点击提示"

    HintPlay "play" "播放"
    HintPause "pause" "暂停"
    HintEarlier "back" "上一步"
    HintLater "next" "下一步"
    HintFaster "faster" "加快"
    HintSlower "slower" "减慢"
    HintJump "jump" "跳转"
    PlayOnFromHere "play on\nfrom here" "从这里\n接着玩"

    Reviewing "The coach is looking: move {} of {}" "教练正在分析：第 {} 步，共 {} 步"
    Accuracy "accuracy {}%" "准确率 {}%"
    Costliest "costliest" "最大失误"
    NoMistakes "no mistakes" "没有失误"
    Played "played {}" "实际 {}"
    Better "better {}" "更好 {}"
    TryAgainFromHere "try again\nfrom here" "从这里\n再试一次"
    LossMeans "%: the share of the best move's value that was lost" "百分比：比最佳走法少了多少估值"
}

impl Phrase {
    /// The words, with any `{}` left in.
    pub fn text(self, language: Language) -> &'static str {
        TEXTS[self as usize][language as usize]
    }

    /// The words, with `values` in the places of `{}`.
    pub fn with(self, language: Language, values: &[&dyn Display]) -> String {
        let mut parts = self.text(language).split("{}");
        let first = parts.next().unwrap_or_default().to_owned();
        values.iter().zip(parts).fold(first, |text, (value, part)| format!("{text}{value}{part}"))
    }

    /// The words, with the cause of `error` in the place of `{}`.
    pub fn because(self, language: Language, error: &FileError) -> String {
        let plain = |phrase: Phrase| phrase.text(language).to_owned();
        let cause = match error {
            FileError::Missing => plain(Phrase::Missing),
            FileError::System(ErrorKind::StorageFull | ErrorKind::QuotaExceeded, _) => {
                plain(Phrase::DiskFull)
            }
            FileError::System(ErrorKind::ReadOnlyFilesystem, _) => plain(Phrase::ReadOnly),
            FileError::System(ErrorKind::PermissionDenied, _) => plain(Phrase::Denied),
            FileError::System(_, words) => words.clone(),
            FileError::Damaged(words) => Phrase::Damaged.with(language, &[words]),
            FileError::Newer(_) => plain(Phrase::Newer),
            FileError::TooLarge(limit) => Phrase::TooLarge.with(language, &[limit]),
            FileError::Mistake { line, cause } => Phrase::Mistake.with(language, &[line, cause]),
        };
        self.with(language, &[&cause])
    }

    /// The name of a rule.
    pub fn of_rule(rule: Rule) -> Phrase {
        [Phrase::Classic, Phrase::Original, Phrase::Streak][rule as usize]
    }

    /// The name of an action.
    pub fn of_action(action: Action) -> Phrase {
        match action {
            Action::Move(Direction::Up) => Phrase::MoveUp,
            Action::Move(Direction::Down) => Phrase::MoveDown,
            Action::Move(Direction::Left) => Phrase::MoveLeft,
            Action::Move(Direction::Right) => Phrase::MoveRight,
            Action::Save => Phrase::QuickSave,
            Action::Load => Phrase::QuickLoad,
            Action::New => Phrase::NewGame,
            Action::Undo => Phrase::Undo,
            Action::Redo => Phrase::Redo,
            Action::Theme => Phrase::NextTheme,
            Action::Hint => Phrase::Hint,
            Action::Autoplay => Phrase::Autoplay,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Font;
    use crate::ui::Theme;

    #[test]
    fn the_fonts_have_every_character_of_every_phrase() {
        let titles = Theme::ALL.iter().map(|theme| &theme.title);
        let texts = TEXTS.iter().chain(titles).flatten();
        let characters =
            texts.flat_map(|text| text.chars()).chain(' '..='~').chain("…□←↑→↓".chars());
        for character in characters.filter(|&character| character != '\n') {
            assert!(
                Font::BODY.has(character) && Font::SMALL.has(character),
                "{character}: run scripts/fonts.py"
            );
        }
        assert!("0123456789KMGT".chars().all(|character| Font::arcade(1, 1).has(character)));
        assert!(!Font::BODY.has('龘'));
    }

    #[test]
    fn both_languages_take_the_same_values() {
        for [english, chinese] in TEXTS.iter().filter(|[english, _]| *english != "{}") {
            assert_eq!(english.matches("{}").count(), chinese.matches("{}").count(), "{english}");
        }
    }
}
