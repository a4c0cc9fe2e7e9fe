// Small pieces that the review, the progress page and the training page share.
import "./review.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { catalogue } from "../texts";
import { Icon } from "../ui/Icon";
import { Picture } from "../ui/Picture";

export const percent = (share: number): string =>
  share.toLocaleString(catalogue.language, { style: "percent" });

export function Panel(props: { title: string; picture?: string; children: ComponentChildren }) {
  const heading = useId();
  return (
    <section class="panel stack" aria-labelledby={heading}>
      <h2 id={heading} class="panel-title">
        {props.picture && <Picture name={props.picture} class="review-emblem" />}
        {props.title}
      </h2>
      {props.children}
    </section>
  );
}

/** Large numbers, each with a few words. */
export function Figures({ figures }: { figures: [value: string | number, ...words: string[]][] }) {
  return (
    <ul class="plain figures">
      {figures.map(([value, label, note]) => (
        <li key={`${label} ${note}`}>
          <b>{value}</b>{" "}
          <span class="grow">
            {label} <span class="quiet">{note}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }) {
  const chosen = ({ currentTarget: field }: { currentTarget: HTMLInputElement }) => {
    const file = field.files?.[0];
    if (file) onFile(file);
    field.value = ""; // so that the same file can be chosen again
  };
  return (
    <label class="button file-button">
      <Icon name="upload" />
      {label}
      <input type="file" class="unseen" accept=".json,application/json" onChange={chosen} />
    </label>
  );
}
