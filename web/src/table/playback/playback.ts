import type { GameEvent, Step } from "../../api/types";
import { announce, clearAnnouncements } from "../../device/announcer";
import { settings } from "../../device/settings";
import { playSound, stopSound } from "../../device/sound";
import { t } from "../../texts";
import type { Scene } from "../scene";
import {
  arrival,
  instruction,
  offerInWords,
  peekInWords,
  request,
  whoseTurn,
} from "../words/describe";
import { sentence, spoken } from "../words/narrate";
import { spokenTip, tipAfter, tipBefore } from "../words/tips";
import { soundEvent, soundFace } from "./sounds";
import { Timing } from "./timing";

type EventType = GameEvent["type"];

/** How long the end of a try stays at the normal pace, in milliseconds. */
const VERDICTS: Partial<Record<EventType, number>> = {
  mistake: 2200,
  no_pair: 1800,
  pair_taken: 1100,
  no_card_left: 1800,
  completed: 6000,
};
const SPYS_LOOK = 2200;
const TO_FOLLOW = 1100;
const TO_HEAR = 1900;
const TO_READ_A_TIP = 5000;
const A_BREATH = 500;

/** The events that are a player's own doing. The rest follow from them. */
const MOVES: EventType[] = ["flipped", "kept", "skipped", "spied", "marked", "silenced", "ready"];
const AFTER_A_MOVE: EventType[] = [...MOVES, "turn_started", "turned_down", "unmarked"];
/** The table shows these plainly enough, so they are spoken but not written. */
const UNWRITTEN: EventType[] = ["turn_started", "turned_down", "offered", "action_offered"];

/** The engine doesn't wait, so this does: it draws, sounds and speaks events at the player's pace. */
export class Playback {
  readonly timing: Timing;
  /** Events are being played, so the table is not yet what the server says. */
  busy = false;
  /** A move chosen before the one before it was through. It lapses if the table has to wait. */
  nextMove: string | null = null;
  private queue: Step[] = [];
  private unspoken: string[] = [];
  /** Tips are spoken last, so that they never come between a card and what it leads to. */
  private unspokenTips: string[] = [];
  /** The move on show, in words, and the event in it that made a sound. */
  private onShow: { words: string[]; sounded?: GameEvent } = { words: [] };
  private prompted = "";
  private othersMovedLast = false;
  private stopped = false;

  constructor(
    private scene: Scene,
    private changed: () => void,
  ) {
    this.timing = new Timing(changed);
  }

  start(): void {
    if (this.scene.table.status === "playing") {
      this.unspoken.push(spokenTip(this.scene, "keys"), ...arrival(this.scene));
    }
    this.prompt();
  }

  /** The last seat has been filled. */
  begin(): void {
    playSound("cue-turn");
    this.start();
  }

  stop(): void {
    this.stopped = true;
    this.timing.abandon();
    stopSound();
    clearAnnouncements();
  }

  add(step: Step): void {
    // Whoever finishes early wants the score, not the rest of the computer's turn.
    if (this.scene.table.status === "ended") this.timing.abandon();
    this.queue.push(step);
    if (!this.busy) this.run();
  }

  /** Say and sound again the one move that is waiting for a tap, or else what is asked now. */
  repeat(): void {
    const { scene, onShow } = this;
    if (this.timing.waitsForTap) {
      announce(...onShow.words);
      if (onShow.sounded) soundEvent(scene, onShow.sounded);
    } else if (!this.busy) announce(whoseTurn(scene), request(scene));
  }

  /** On a shared device, its owner has put headphones on and asks to hear a secret. */
  tellSecret(): void {
    const { scene } = this;
    if (scene.peek) {
      announce(peekInWords(scene));
      // By ear the card has no name, and with headphones on, its sound is the secret.
      const face = scene.face(scene.peek.card);
      if (face.kind === "sound") soundFace(face);
    } else if (scene.offer.length && !this.busy) {
      scene.uncovered = true;
      announce(offerInWords(scene));
    } else announce(t("table.no_secret"));
    this.changed();
  }

  private async run(): Promise<void> {
    this.busy = true;
    for (let step = this.queue.shift(); step && !this.stopped; step = this.queue.shift()) {
      if (step.events.length) await this.playEvents(step.events);
      this.scene.view = step.view;
      this.scene.secrets = step.private;
    }
    this.busy = false;
    this.prompt();
    this.changed();
  }

  private async playEvents(events: GameEvent[]): Promise<void> {
    const { scene, timing } = this;
    let owed = 0;
    for (const [index, event] of events.entries()) {
      await timing.untilWatched();
      if (timing.abandoned) return;
      if (MOVES.includes(event.type)) owed = this.startMove(event);
      this.show(event);
      const next = events[index + 1];
      const stay = this.stayFor(event, next);
      if (stay || (owed && (!next || AFTER_A_MOVE.includes(next.type)))) {
        await this.stay(Math.max(stay, owed, scene.tip ? TO_READ_A_TIP : 0));
        owed = 0;
        this.clearAway(event);
      } else if (this.needsBreath(event)) {
        this.nextMove = null;
        await timing.pause(A_BREATH);
      }
    }
  }

  private async stay(time: number): Promise<void> {
    this.nextMove = null;
    if (settings.pace === "tap") this.unspokenTips.push(spokenTip(this.scene, "tap"));
    this.speak();
    await this.timing.wait(time);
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
    if (mine && settings.pace !== "tap") return 0;
    return scene.byEar ? TO_HEAR : TO_FOLLOW;
  }

  private stayFor(event: GameEvent, next?: GameEvent): number {
    if (event.type === "spied") return event.card && !this.scene.isShared ? SPYS_LOOK : 0;
    // The last instrument is seen and heard before the ensemble strikes up.
    if (next?.type === "completed") return TO_HEAR;
    const stay = this.scene.verdict ? (VERDICTS[event.type] ?? 0) : 0;
    return stay && this.scene.byEar ? Math.max(stay, TO_HEAR) : stay;
  }

  /** Without one, another player's next card would be up before this has been noticed. */
  private needsBreath(event: GameEvent): boolean {
    const brief = event.type === "turn_started" || event.type === "skipped";
    return brief && !this.scene.isMine(event.seat);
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
    if (event.type in VERDICTS && !forgiven) scene.verdict = words;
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

  /** Once the table is at rest and in sight, say what may be done now. */
  private async prompt(): Promise<void> {
    const answered = this.scene.legalMoves.includes(this.nextMove ?? "");
    await this.timing.untilWatched();
    if (this.busy || this.stopped) return;
    const { scene } = this;
    const asked = request(scene);
    // Uncovering a secret changes the words, but asks nothing new.
    const question = asked && `${scene.view.to_move} ${instruction(scene)}`;
    if (question && question !== this.prompted && !answered) {
      if (this.othersMovedLast && scene.legalMoves.length) playSound("cue-turn");
      this.unspoken.push(asked);
      this.teach(tipBefore(scene));
    }
    this.prompted = question;
    this.speak();
    this.changed();
  }

  private speak(): void {
    announce(...this.unspoken.splice(0), ...this.unspokenTips.splice(0));
  }
}
