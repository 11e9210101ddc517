import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { canPaint, changeSheet, tool, type Tool } from "../actions/painting";
import { Field, Icon, IconButton, TileSwatch } from "../controls";
import { canRedo, canUndo, redo, undo } from "../keep/shelf";
import { sheet } from "../results/look";
import { words } from "../words";
import { BRUSHES, PALETTE_TRAITS, paintsFor, type BrushName, type Paint } from "../work/brushes";

import type { Sheet } from "../work/schema";
import { LONGEST_SIDE, resized } from "../work/sheet";

const MOST_OWN_TILES = 24;
/** The direction or colour last chosen, which other brushes then take too. */
const variants = signal<Paint["variant"][]>(["down"]);

function isChosen(each: Tool): boolean {
  const chosen = tool.value;
  return typeof each === "object" && typeof chosen === "object"
    ? each.traits === chosen.traits
    : each === chosen;
}

function ToolButton(props: {
  uses: Tool;
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  const { uses, label, children } = props;
  const choose = (): void => {
    tool.value = uses;
    if (typeof uses === "object" && uses.variant)
      variants.value = [uses.variant, ...variants.value.filter((each) => each !== uses.variant)];
  };
  return (
    <button
      class="tool"
      aria-label={label}
      title={label}
      aria-pressed={isChosen(uses)}
      onClick={choose}
    >
      {children}
    </button>
  );
}

function PaintButton({ paint, label }: { paint: Paint; label: string }): JSX.Element {
  return (
    <ToolButton uses={paint} label={label}>
      <TileSwatch traits={paint.traits} />
    </ToolButton>
  );
}

function Size({ of }: { of: Sheet }): JSX.Element {
  const t = words.value;
  const side = (name: "width" | "height"): JSX.Element => (
    <Field
      type="number"
      min={1}
      max={LONGEST_SIDE}
      required
      aria-label={t[name]}
      title={t[name]}
      value={String(of[name])}
      onCommit={(length) => {
        const { width, height }: Sheet = { ...of, [name]: Number(length) };
        changeSheet((before) => resized(before, width, height));
      }}
    />
  );
  return (
    <span class="size">
      {side("width")} × {side("height")}
    </span>
  );
}

export function Palette(): JSX.Element {
  const t = words.value;
  const paintable = canPaint.value ? sheet.value : undefined;
  const brushes = (Object.keys(BRUSHES) as BrushName[]).flatMap((name) => {
    const paints = paintable ? paintsFor(BRUSHES[name], paintable) : [];
    const preferred = variants.value.flatMap((variant) =>
      paints.filter((paint) => paint.variant === variant),
    );
    const shown = paints.find(isChosen) ?? preferred[0] ?? paints[0];
    return shown ? [{ name, paints, shown }] : [];
  });
  const chosen = brushes.find(({ shown }) => isChosen(shown));
  const ownTiles = Object.entries(paintable?.named ?? {}).filter(
    ([, traits]) => !PALETTE_TRAITS.includes(traits),
  );
  const plainTool = typeof tool.value === "string" ? tool.value : undefined;
  const [title, help] = chosen ? t.brushes[chosen.name] : t.tools[plainTool ?? "own"];
  return (
    <div class="palette">
      <div class="tools" role="group" aria-label={t.palette}>
        <ToolButton uses="hand" label={t.tools.hand[0]}>
          <Icon name="hand" />
        </ToolButton>
        {paintable?.format === "lattice" &&
          (["thinWall", "noThinWall"] as const).map((name) => (
            <ToolButton key={name} uses={name} label={t.tools[name][0]}>
              <Icon name={name} />
            </ToolButton>
          ))}
        {brushes.map(({ name, shown }) => (
          <PaintButton key={name} paint={shown} label={t.brushes[name][0]} />
        ))}
        {ownTiles.slice(0, MOST_OWN_TILES).map(([glyph, traits]) => (
          <PaintButton key={glyph} paint={{ glyph, traits }} label={traits} />
        ))}
      </div>
      <div class="tool-row">
        {chosen && chosen.paints.length > 1 && (
          <span class="variants" role="group" aria-label={title}>
            {chosen.paints.map((paint) => (
              <PaintButton
                key={paint.traits}
                paint={paint}
                label={paint.variant ? t.variants[paint.variant] : title}
              />
            ))}
          </span>
        )}
        <p>
          {paintable ? (
            <>
              <b>{title}</b> {help}
              {plainTool !== "hand" && <span class="for-touch">{t.gap + t.paintByTouch}</span>}
            </>
          ) : (
            sheet.value && t.worldIsFixed
          )}
        </p>
        {paintable && <Size of={paintable} />}
        <IconButton icon="undo" label={t.undo} disabled={!canUndo.value} onClick={undo} />
        <IconButton icon="redo" label={t.redo} disabled={!canRedo.value} onClick={redo} />
      </div>
    </div>
  );
}
