const PATHS = {
  home: "M3 11l9-8 9 8M6 9v11h4v-6h4v6h4V9",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M6.5 12.5l4 4 7-8.5",
  plus: "M12 5v14M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 010 6M19 6a8 8 0 010 12",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  music:
    "M9 18V6l10-2v12M9 18a2.5 2.5 0 11-5 0 2.5 2.5 0 015 0zM19 16a2.5 2.5 0 11-5 0 2.5 2.5 0 015 0z",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14",
  play: "M8 5v14l11-7z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM14.5 12a2.5 2.5 0 11-5 0 2.5 2.5 0 015 0z",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  steps: "M3 20h5v-5h5v-5h5V5h3",
  cards: "M9 4h10v14H9zM6 7H5v14h10",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  devices: "M3 5h15v4M3 5v10h8M6 19h5M14 12h7v9h-7z",
  away: "M3 9c5-5 13-5 18 0M7 13c3-3 7-3 10 0M12 18v.1M4 3l16 18",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-4",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h4",
  microphone: "M9 6a3 3 0 016 0v5a3 3 0 01-6 0zM5.5 11a6.5 6.5 0 0013 0M12 17.5V21",
  share:
    "M8.5 12a2.5 2.5 0 11-5 0 2.5 2.5 0 015 0zM20.5 6a2.5 2.5 0 11-5 0 2.5 2.5 0 015 0zM20.5 18a2.5 2.5 0 11-5 0 2.5 2.5 0 015 0zM8.5 11l7-4M8.5 13l7 4",
  flag: "M5 21V4h14l-3 4 3 4H5",
  stop: "M7 7h10v10H7z",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton(props: { icon: IconName; label: string; onClick(): void }) {
  const { icon, label, onClick } = props;
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
