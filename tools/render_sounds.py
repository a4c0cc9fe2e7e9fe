"""Render the scores in tools/music/scores to MP3 files: python -m tools.render_sounds [ID ...]"""

import argparse
import shutil
import sys
from pathlib import Path

from tools.music.audition import audition
from tools.music.checks import clashes, out_of_range
from tools.music.meters import measure
from tools.music.mixing import render
from tools.music.notation import NotationError
from tools.music.scores import Score, load_scores

SOUNDS = Path(__file__).parents[1] / "src" / "ricordo" / "assets" / "sounds"
FONT = Path("/usr/share/sounds/sf3/FluidR3Mono_GM.sf3")


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="ID", help="which sounds; all by default")
    parser.add_argument("--font", type=Path, default=FONT, help="the FluidR3 Mono soundfont")
    parser.add_argument("--out", type=Path, default=SOUNDS, help="the folder of MP3 files")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--measure", action="store_true", help="only measure the files")
    mode.add_argument("--audition", action="store_true", help="only try each note in the font")
    arguments = parser.parse_args(argv)

    scores = _proofread(arguments.ids)
    files = [arguments.out / f"{score.id}.mp3" for score in scores]
    if arguments.measure:
        _report(files)
        return
    _require_tools(arguments.font)
    if arguments.audition:
        _audition(scores, arguments.font)
        return
    for score, file in zip(scores, files, strict=True):
        file.parent.mkdir(parents=True, exist_ok=True)
        render(score, arguments.font, file)
    _report(files)


def _proofread(ids: list[str]) -> list[Score]:
    try:
        known = load_scores()
    except NotationError as error:
        sys.exit(str(error))
    if unknown := [name for name in ids if name not in known]:
        sys.exit(f"There is no score for {', '.join(unknown)}.")
    scores = [known[name] for name in ids or known]
    if faults := [fault for score in scores for fault in (*out_of_range(score), *clashes(score))]:
        sys.exit("\n".join(faults))
    return scores


def _require_tools(font: Path) -> None:
    missing = [program for program in ("fluidsynth", "lame") if not shutil.which(program)]
    if not font.is_file():
        missing.append(str(font))
    if missing:
        sys.exit(
            f"Cannot find {', '.join(missing)}. "
            "On Debian: apt install fluidsynth lame fluidr3mono-gm-soundfont"
        )


def _audition(scores: list[Score], font: Path) -> None:
    trials = list(audition(scores, font))
    quietest = min(trial.peak for trial in trials)
    furthest = max(abs(trial.cents) for trial in trials)
    print(f"{len(trials)} notes; quietest {quietest:.0f} dB; at most {furthest:.0f} cents off")
    if failed := [str(trial) for trial in trials if not trial.passed]:
        sys.exit("\n".join(failed))


def _report(files: list[Path]) -> None:
    if missing := [str(file) for file in files if not file.is_file()]:
        sys.exit(f"Not rendered yet: {', '.join(missing)}")
    print(f"{'sound':20} {'seconds':>8} {'LUFS':>7} {'peak dB':>8} {'onset ms':>9}")
    for file in files:
        reading = measure(file)
        print(
            f"{file.stem:20} {reading.seconds:8.2f} {reading.loudness:7.2f}"
            f" {reading.peak:8.1f} {reading.onset * 1000:9.0f}"
        )
    print(f"{len(files)} files, {sum(file.stat().st_size for file in files):,} bytes")


if __name__ == "__main__":
    main()
