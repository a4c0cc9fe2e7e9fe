export const SETTINGS = {
  hall: "fanfare wind-quintet string-orchestra ballet-orchestra symphony-orchestra",
  salon: `violin-sonata cello-sonata violin-duo piano-trio string-trio horn-trio string-quartet
    piano-quartet trout-quintet`,
  garden: "japanese-duo flute-and-harp harp-trio reed-trio woodwind-quartet",
  club: "jazz-trio bossa-nova-trio afrobeat-band tango-quartet big-band",
  village: "old-time-duo gammaldans-band transylvanian-trio klezmer-band hungarian-band",
  plaza: "paraguayan-duo musette-duo charanga mariachi salsa-band taarab-orchestra",
  pub: "irish-session",
  bandstand: "brass-trio brass-quartet dixieland-band wind-band",
};

/** The name of the picture in front of which an ensemble plays. A home-made one gets the hall. */
export function settingOf(id: string): string {
  const [setting] = Object.entries(SETTINGS).find(([, ids]) => ids.split(/\s+/).includes(id)) ?? [];
  return `stage-${setting ?? "hall"}`;
}
