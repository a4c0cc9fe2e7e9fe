import { pictureUrl } from "./pictures";

/** One of our drawings or a loaded photo. The words beside it say what it is. */
export function Picture({ name, class: className = "" }: { name: string; class?: string }) {
  const src = pictureUrl(name) ?? pictureUrl("instrument");
  return <img class={`picture ${className}`} src={src} alt="" draggable={false} />;
}

/** A family's shape, or the initial of a home-made family. */
export function FamilyMark({ family }: { family: string }) {
  if (pictureUrl(`family-${family}`)) return <Picture name={`family-${family}`} class="family" />;
  return <b class="family" aria-hidden="true" data-initial={[...family][0]?.toUpperCase()} />;
}
