import { useSignal } from "@preact/signals";
import type { ComponentChildren, InputHTMLAttributes, JSX } from "preact";
import { useEffect, useId, useMemo } from "preact/hooks";
import { urlOf } from "./board/images";
import type { Bytes } from "./files/bytes";
import { sprites } from "./results/sprites";
import { words } from "./words";

const ICONS = {
  undo: "M8 5 4 9l4 4M4 9h8a4 4 0 0 1 0 8H9",
  redo: "m12 5 4 4-4 4m4-4H8a4 4 0 0 0 0 8h3",
  plus: "M10 4v12M4 10h12",
  minus: "M4 10h12",
  fit: "M3 7V3h4m6 0h4v4m0 6v4h-4m-6 0H3v-4",
  hand: "M10 2v16M2 10h16M7.5 4.5 10 2l2.5 2.5m-5 11L10 18l2.5-2.5M4.5 7.5 2 10l2.5 2.5m11-5L18 10l-2.5 2.5",
  thinWall: "M9 3h2v14H9zM3 3h.01M17 3h.01M3 17h.01M17 17h.01",
  noThinWall: "M10 3v2m0 4v2m0 4v2M3 3h.01M17 3h.01M3 17h.01M17 17h.01",
  up: "m5 12 5-5 5 5",
  right: "m8 5 5 5-5 5",
  down: "m5 8 5 5 5-5",
  left: "m12 5-5 5 5 5",
  play: "M6 4v12l10-6z",
  pause: "M7 4v12m6-12v12",
  close: "m5 5 10 10m0-10L5 15",
  art: "M3 4h14v12H3zm0 10 4-4 4 4 2-2 4 3M13 8h.01",
  theme: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zv14m3-13v12",
};

export function Icon({ name }: { name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: keyof typeof ICONS;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  "aria-pressed"?: boolean;
}

export function IconButton({ icon, label, ...rest }: IconButtonProps): JSX.Element {
  return (
    <button class="square" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

export function Swatch({
  svg,
  ground,
}: {
  svg?: string | undefined;
  ground?: string | undefined;
}): JSX.Element {
  return (
    <span class="swatch" style={{ background: ground }}>
      {svg && <img src={urlOf(svg)} alt="" draggable={false} />}
    </span>
  );
}

export function TileSwatch({ traits }: { traits: string }): JSX.Element {
  return <Swatch {...sprites.value.get(traits)} />;
}

interface ChoiceProps<T extends string> {
  label: string;
  value: T;
  options: readonly (readonly [value: T, text: string])[];
  onChange: (value: T) => void;
}

export function Choice<T extends string>({
  label,
  value,
  options,
  onChange,
}: ChoiceProps<T>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

type FieldProps = Omit<InputHTMLAttributes, "value"> & {
  value: string;
  onCommit: (value: string) => void;
};

/** It shows the work's value, except while another is being typed. Only then is undo its own. */
export function Field({ value, onCommit, ...rest }: FieldProps): JSX.Element {
  const typed = useSignal<string>();
  return (
    <input
      {...rest}
      value={typed.value ?? value}
      data-settled={typed.value === undefined}
      onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
      onChange={({ currentTarget: input }) => {
        if (!input.reportValidity()) return;
        typed.value = undefined;
        if (input.value !== value) onCommit(input.value);
      }}
      onBlur={() => (typed.value = undefined)}
    />
  );
}

const PAGE_LENGTH = 30;

/** The first items of a list that may be very long, and a way to all the others. */
export function Paged<Item>({
  items,
  each,
}: {
  items: readonly Item[];
  each: (item: Item, index: number) => JSX.Element;
}): JSX.Element {
  const length = useSignal(PAGE_LENGTH);
  return (
    <>
      {items.slice(0, length.value).map(each)}
      {items.length > length.value && (
        <button onClick={() => (length.value *= 4)}>
          {words.value.showMore(items.length - length.value)}
        </button>
      )}
    </>
  );
}

/** The words stand in for a file that the browser cannot show as a picture. */
export function Picture(props: {
  content: Bytes | undefined;
  name: string;
  otherwise: string;
}): JSX.Element {
  const { content, name, otherwise } = props;
  const url = useMemo(() => URL.createObjectURL(new Blob(content && [content])), [content]);
  const shown = useSignal("");
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return (
    <>
      <img
        class="original"
        src={url}
        alt={name}
        hidden={shown.value !== url}
        onLoad={() => (shown.value = url)}
      />
      {shown.value !== url && <p class="quiet">{otherwise}</p>}
    </>
  );
}

interface CheckProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}

export function Check({ checked, onChange, children }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}

/** It closes on a choice, on Escape and on a click elsewhere. */
export function Menu({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  const id = useId();
  return (
    <>
      <button popoverTarget={id}>
        {label} <Icon name="down" />
      </button>
      <div
        id={id}
        popover="auto"
        class="menu"
        onClick={(event) => event.currentTarget.hidePopover()}
      >
        {children}
      </div>
    </>
  );
}

/** One of the buttons under a question. */
export function Answer(props: {
  label: string;
  outcome: string;
  onClick: () => void;
}): JSX.Element {
  return (
    <button class="answer" onClick={props.onClick}>
      <b>{props.label}</b> {props.outcome && <span>{props.outcome}</span>}
    </button>
  );
}
