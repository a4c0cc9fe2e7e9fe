import type { GameEvent } from "../../api/types";
import { soundOf } from "../../cards/deck";
import { announce, clearAnnouncements } from "../../device/announcer";
import { playSound, stopSound } from "../../device/sound";
import { entranceTime, lengthOf, TO_BOW } from "../../stage/music";
import { t } from "../../texts";
import type { Scene } from "../scene";
import { arrival, instruction, offerInWords, peekInWords, request } from "../words/describe";
import { sentence, spoken } from "../words/narrate";
import { spokenTip, tipAfter, tipBefore } from "../words/tips";
import { soundEvent, soundFace } from "./sounds";
import type { Timing } from "./timing";

type EventType = GameEvent["type"];

/** How long the end of a try stays at the normal pace, in milliseconds. */
const VERDICTS: Partial<Record<EventType, number>> = {
  mistake: 2200,
  no_pair: 1800,
  pair_taken: 1100,
  no_card_left: 1800,
};
const SPYS_LOOK = 2200;
const TO_FOLLOW = 1100;
const TO_HEAR = 1900;
const TO_READ_A_TIP = 5000;

/** The events that are a player's own doing. The rest follow from them. */
const MOVES: EventType[] = ["flipped", "kept", "skipped", "spied", "marked", "silenced", "ready"];
const AFTER_A_MOVE: EventType[] = [...MOVES, "turn_started", "turned_down", "unmarked"];
/** The table shows these plainly enough, so they are spoken but not written. */
const UNWRITTEN: EventType[] = ["turn_started", "turned_down", "offered", "action_offered"];

/** Draws, sounds and speaks one move at the player's pace, and says what is asked next. */
export class Presenter {
  private unspoken: string[] = [];
  /** Tips are spoken last, so that they never come between a card and what it leads to. */
  private unspokenTips: string[] = [];
  /** The move on show, in words, and the event in it that made a sound. */
  private onShow: { words: string[]; sounded?: GameEvent } = { words: [] };
  private prompted = "";
  private othersMovedLast = false;
  private hasArrived = false;

  constructor(
    private scene: Scene,
    private timing: Timing,
    private onStay: () => void,
  ) {}

  welcome(): void {
    this.unspoken.push(spokenTip(this.scene, "keys"), ...arrival(this.scene));
  }

  /** Say something that is no event, and write it in place of whose turn it is. */
  remark(words: string): void {
    this.scene.verdict = words;
    this.unspoken.push(words);
  }

  /** The table is about to change with no event to tell how. Nothing of its past may stay. */
  startAfresh(): void {
    this.scene.clear();
    this.unspoken = [];
    this.onShow = { words: [] };
    this.prompted = "";
    this.hasArrived = true;
    stopSound();
    clearAnnouncements();
  }

  async play(events: GameEvent[]): Promise<void> {
    const { scene, timing } = this;
    let owed = 0;
    scene.verdict = "";
    this.tellOfArrival();
    for (const [index, event] of events.entries()) {
      await timing.untilWatched();
      if (timing.abandoned) return;
      if (MOVES.includes(event.type)) owed = this.startMove(event);
      this.show(event);
      const next = events[index + 1];
      const stay = this.stayFor(event, next);
      if (stay || (owed && (!next || AFTER_A_MOVE.includes(next.type)))) {
        const time = Math.max(stay, owed, scene.tip ? TO_READ_A_TIP : 0);
        await this.stay(time, next?.type === "completed");
        owed = 0;
        this.clearAway(event);
      }
    }
  }

  private async stay(time: number, isLastLook: boolean): Promise<void> {
    this.onStay();
    if (this.timing.pace === "tap") this.unspokenTips.push(spokenTip(this.scene, "tap"));
    this.speak();
    await this.timing.wait(time, isLastLook);
    this.onShow = { words: [] };
  }

  /** Clear away what the move before left, and say how long this one must stay to be followed. */
  private startMove(event: GameEvent): number {
    const { scene } = this;
    // A secret that was spoken must not be there for the next player to read.
    if (scene.isShared && (scene.peek || scene.uncovered)) clearAnnouncements();
    Object.assign(scene, { line: "", tip: "", peek: null, spiedOn: null });
    // A spy's finger is down already when the move comes back.
    if (event.type !== "spied") scene.uncovered = false;
    this.prompted = "";
    this.onShow = { words: [] };
    const mine = "seat" in event && scene.isMine(event.seat);
    this.othersMovedLast = !mine;
    if (event.type !== "flipped") return mine || event.type === "skipped" ? 0 : TO_FOLLOW;
    if (mine && this.timing.pace !== "tap") return 0;
    return scene.byEar ? TO_HEAR : TO_FOLLOW;
  }

  private stayFor(event: GameEvent, next?: GameEvent): number {
    if (event.type === "spied") return event.card && !this.scene.isShared ? SPYS_LOOK : 0;
    // The last instrument is seen and heard before the ensemble strikes up.
    if (next?.type === "completed") return TO_HEAR;
    if (event.type === "completed") {
      const sound = soundOf(event.ensemble, this.scene.ensemble(event.ensemble));
      return entranceTime() + lengthOf(sound) + TO_BOW;
    }
    const stay = this.scene.verdict ? (VERDICTS[event.type] ?? 0) : 0;
    return stay && this.scene.byEar ? Math.max(stay, TO_HEAR) : stay;
  }

  private show(event: GameEvent): void {
    const { scene } = this;
    const before = scene.view;
    scene.apply(event);
    this.write(event, sentence(scene, event, before));
    const words = spoken(scene, event, before);
    this.unspoken.push(...words);
    this.onShow.words.push(...words);
    this.teach(tipAfter(scene, event));
    if (soundEvent(scene, event)) this.onShow.sounded ??= event;
    if (event.type === "turned_down") clearAnnouncements();
  }

  private write(event: GameEvent, words: string): void {
    const { scene } = this;
    // A forgiven card stays up anyway.
    const forgiven = event.type === "mistake" && event.forgiven;
    if (event.type === "completed" || (event.type in VERDICTS && !forgiven)) scene.verdict = words;
    else if (event.type === "unmarked") scene.line = words;
    else if (!UNWRITTEN.includes(event.type)) scene.line = `${scene.line} ${words}`.trim();
  }

  private clearAway(event: GameEvent): void {
    const { scene } = this;
    scene.takeAway(event);
    if (event.type === "spied" && scene.peek) clearAnnouncements();
    // The line names cards that are about to go face down. Why they do is all that stays.
    if (scene.verdict) scene.line = scene.verdict;
    Object.assign(scene, { glow: null, concert: null, peek: null, tip: "", verdict: "" });
  }

  private teach(tip: string): void {
    if (!tip) return;
    this.scene.tip = tip;
    this.unspokenTips.push(t(tip));
  }

  /** Say what may be done now, unless the player has answered already. */
  ask(isAnswered: boolean): void {
    const { scene } = this;
    this.tellOfArrival();
    if (scene.view.phase === "over") scene.tip = "";
    const asked = request(scene);
    // Uncovering a secret changes the words, but asks nothing new.
    const question = asked && `${scene.view.to_move} ${instruction(scene)}`;
    if (question && question !== this.prompted && !isAnswered) {
      if (this.othersMovedLast && scene.legalMoves.length) playSound("cue-turn");
      this.unspoken.push(asked);
      this.teach(tipBefore(scene));
    }
    this.prompted = question;
    this.speak();
  }

  /** Say and sound the move on show again. */
  repeat(): void {
    const { words, sounded } = this.onShow;
    announce(...words);
    if (sounded) soundEvent(this.scene, sounded);
  }

  /** On a shared device, its owner has put headphones on and asks to hear a secret. */
  tellSecret(isAtRest: boolean): void {
    const { scene } = this;
    if (scene.peek) {
      scene.peek.seen = true;
      announce(peekInWords(scene));
      // By ear the card has no name, and with headphones on, its sound is the secret.
      const face = scene.face(scene.peek.card);
      if (face.kind === "sound") soundFace(face);
    } else if (scene.offer.length && isAtRest) {
      scene.uncovered = true;
      announce(offerInWords(scene));
    } else announce(t("table.no_secret"));
  }

  private tellOfArrival(): void {
    const { scene } = this;
    if (this.hasArrived && scene.view.phase !== "over") this.unspoken.push(...arrival(scene));
    this.hasArrived = false;
  }

  private speak(): void {
    announce(...this.unspoken.splice(0), ...this.unspokenTips.splice(0));
  }
}
