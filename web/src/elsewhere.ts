// All that the home page and a game in play can do without. It is fetched when it is first needed,
// as one script: many small ones would cut what they share into scraps, which compress badly.

export { AlbumScreen } from "./album/AlbumScreen";
export { BackupScreen } from "./backup/BackupScreen";
export { ClassScreen } from "./classes/ClassScreen";
export { ChallengeScreen } from "./daily/ChallengeScreen";
export { DailyScreen } from "./daily/DailyScreen";
export { DecksScreen } from "./decks/DecksScreen";
export { MusicRoom, RoomScreen } from "./guide/MusicRoom";
export { Rules, RulesScreen } from "./guide/Rules";
export { NewGameScreen } from "./home/NewGame";
export { LearnScreen } from "./learn/LearnScreen";
export { LessonsScreen } from "./learn/LessonsScreen";
export { LittleDoor } from "./little/LittleDoor";
export { RecoverScreen, SeatScreen } from "./lobby/Claim";
export { JoinScreen } from "./lobby/Join";
export { PrintScreen } from "./print/PrintScreen";
export { ProgressScreen } from "./progress/ProgressScreen";
export { ReviewScreen } from "./review/ReviewScreen";
export { SoloResult } from "./train/SoloResult";
export { TrainScreen } from "./train/TrainScreen";
