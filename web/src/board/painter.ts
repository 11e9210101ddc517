// Draws the board. The context is scaled so that a cell's side is 1.

import type { MarkName, Part, CellIndex, Sprite, Style } from "../engine/protocol";
import type { Art } from "../results/art";
import type { Sheet } from "../work/schema";
import { hasThinWall, SIDES, STEPS, type Side } from "../work/sheet";
import type { Camera } from "./camera";
import { bitmapOf } from "./images";
import type { Line, Mark, Overlay, Token } from "./overlay";

export interface Scene {
  sheet: Sheet;
  part: Part;
  /** By glyph. */
  tiles: ReadonlyMap<string, Sprite>;
  ground: OffscreenCanvas;
  art: Art | undefined;
  overlay: Overlay;
  ends: Mark[];
  /** An SVG for each mark. */
  marks: Record<Mark["name"], string>;
  cursor: CellIndex | undefined;
  camera: Camera;
  style: Style;
}

/** In CSS pixels: the smallest cells that get each kind of detail, and the smallest mark. */
const LEAST = { walls: 2.5, symbols: 5, detail: 12, mark: 20 };
const SHADE_MARKS: Partial<Record<string, MarkName>> = {
  t: "trap",
  a: "allowed",
  o: "outOfReach",
  u: "unreachable",
  b: "outOfBounds",
  e: "tooEarly",
};

export class Painter {
  private readonly side: number;

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly scene: Scene,
  ) {
    this.side = scene.camera.side;
  }

  paint(): void {
    const { pen, side } = this;
    const { camera, ground, overlay, ends, cursor } = this.scene;
    const scale = devicePixelRatio;
    pen.setTransform(
      side * scale,
      0,
      0,
      side * scale,
      Math.round(camera.x * scale),
      Math.round(camera.y * scale),
    );
    pen.lineCap = pen.lineJoin = "round";
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    if (this.scene.art) this.art(this.scene.art);
    pen.imageSmoothingEnabled = side < 1;
    pen.drawImage(ground, 0, 0);
    pen.imageSmoothingEnabled = true;
    if (side >= LEAST.walls) this.underLines();
    if (side >= LEAST.detail && !this.scene.art?.isPicture) this.rulers();
    for (const line of overlay.lines ?? []) this.line(line);
    if (side >= LEAST.symbols) this.symbols();
    for (const mark of [...ends, ...(overlay.marks ?? [])]) this.mark(mark);
    if (side >= LEAST.detail) this.labels();
    if (side >= LEAST.detail && overlay.arrow) this.arrows(overlay.arrow);
    if (overlay.token) this.token(overlay.token);
    if (cursor !== undefined) this.frame(cursor);
  }

  private cornerOf(cell: CellIndex): [x: number, y: number] {
    const { sheet, part } = this.scene;
    return [cell % sheet.width, Math.floor(cell / sheet.width) - part.top];
  }

  private isShown(cell: CellIndex): boolean {
    const [, y] = this.cornerOf(cell);
    return y >= 0 && y < this.scene.part.height;
  }

  private eachVisible(visit: (cell: CellIndex, x: number, y: number) => void): void {
    const { camera, part, sheet } = this.scene;
    const first = (shift: number): number => Math.max(0, Math.floor(-shift / this.side));
    const end = (shift: number, pixels: number, length: number): number =>
      Math.min(length, (pixels / devicePixelRatio - shift) / this.side);
    const right = end(camera.x, this.pen.canvas.width, part.width);
    const bottom = end(camera.y, this.pen.canvas.height, part.height);
    for (let y = first(camera.y); y < bottom; y++) {
      for (let x = first(camera.x); x < right; x++) visit((part.top + y) * sheet.width + x, x, y);
    }
  }

  private tileAt(cell: CellIndex): Sprite | undefined {
    return this.scene.tiles.get(this.scene.sheet.cells.charAt(cell));
  }

  private image(svg: string, x: number, y: number, size = 1): void {
    const bitmap = bitmapOf(svg, Math.ceil(size * this.side * devicePixelRatio));
    if (bitmap) this.pen.drawImage(bitmap, x, y, size, size);
  }

  private art({ image, frame: { left, top, cellWidth, cellHeight } }: Art): void {
    const [x, y] = this.scene.part.origin;
    this.pen.imageSmoothingEnabled = this.side * devicePixelRatio < cellWidth;
    this.pen.drawImage(
      image,
      -left / cellWidth - x,
      -top / cellHeight - y,
      image.width / cellWidth,
      image.height / cellHeight,
    );
  }

  private underLines(): void {
    const { pen, side } = this;
    const { art, overlay, sheet, style } = this.scene;
    const walls = new Path2D();
    const thickness = Math.max(1 / side, 0.1);
    this.eachVisible((cell, x, y) => {
      const tint = overlay.tint?.(cell);
      if (tint) {
        pen.fillStyle = tint;
        pen.fillRect(x, y, 1, 1);
      }
      const shade =
        side >= LEAST.detail ? SHADE_MARKS[overlay.shades?.charAt(cell) ?? ""] : undefined;
      if (shade && !this.tileAt(cell)?.isWall) this.image(style.marks[shade], x, y);
      for (const edge of sheet.walls && !art?.isPicture ? SIDES : []) {
        if (!hasThinWall(sheet, cell, edge)) continue;
        const isUpright = edge % 2;
        walls.rect(
          x + Number(edge === 1) - thickness / 2,
          y + Number(edge === 2) - thickness / 2,
          1 - isUpright + thickness,
          isUpright + thickness,
        );
      }
    });
    pen.fillStyle = style.colors.wall;
    pen.fill(walls);
  }

  /** Over art they keep to a corner, so that the tile can be seen. */
  private symbols(): void {
    const { art, marks } = this.scene;
    this.eachVisible((cell, x, y) => {
      const svg = this.tileAt(cell)?.svg;
      if (svg) this.image(svg, x, y, art && svg !== marks.start && svg !== marks.goal ? 0.55 : 1);
    });
  }

  private arrows(sideOf: NonNullable<Overlay["arrow"]>): void {
    this.eachVisible((cell, x, y) => {
      const side = sideOf(cell);
      if (side === undefined) return;
      const [dx, dy] = STEPS[side];
      this.pointer(x + 0.5 + dx / 2, y + 0.5 + dy / 2, 0.26, side, this.scene.style.colors.wall);
    });
  }

  private pointer(x: number, y: number, radius: number, facing: Side, color: string): void {
    const { pen } = this;
    const [dx, dy] = STEPS[facing];
    pen.beginPath();
    for (const [ahead, aside] of [
      [0.7, 0],
      [-0.4, 0.5],
      [-0.4, -0.5],
    ] as const)
      pen.lineTo(x + radius * (ahead * dx - aside * dy), y + radius * (ahead * dy + aside * dx));
    pen.fillStyle = color;
    pen.fill();
  }

  /** A canvas draws text badly in a font of less than a pixel, so it is scaled back. */
  private text(text: string, x: number, y: number, pixels: number, color: string): void {
    const { pen } = this;
    pen.save();
    pen.translate(x, y);
    pen.scale(1 / this.side, 1 / this.side);
    pen.font = `600 ${pixels}px system-ui, sans-serif`;
    pen.fillStyle = color;
    pen.fillText(text, 0, 0);
    pen.restore();
  }

  private rulers(): void {
    const { origin } = this.scene.part;
    const color = getComputedStyle(this.pen.canvas).color;
    const step = this.side >= 24 ? 1 : 5;
    const gap = 11 / this.side;
    this.eachVisible((_, x, y) => {
      if (y === 0 && (x + origin[0]) % step === 0)
        this.text(String(x + origin[0]), x + 0.5, -gap, 10, color);
      if (x === 0 && (y + origin[1]) % step === 0)
        this.text(String(y + origin[1]), -gap, y + 0.5, 10, color);
    });
  }

  /** In a corner, where the cell has a symbol. */
  private labels(): void {
    const { overlay, style } = this.scene;
    this.eachVisible((cell, x, y) => {
      const label = overlay.label?.(cell);
      const tile = this.tileAt(cell);
      if (!label) return;
      const [at, size] = tile?.svg ? [0.2, 0.3] : [0.5, label.length > 2 ? 0.36 : 0.46];
      if (tile?.svg) this.disc(x + at, y + at, 0.19, "#fff");
      this.text(
        label,
        x + at,
        y + at + 0.02,
        size * this.side,
        tile?.isWall ? "#8b93a3" : style.colors.wall,
      );
    });
  }

  /** Broken wherever the route jumps. */
  private line({ cells, color, width, dash, hug = 0 }: Line): void {
    const { pen } = this;
    const stride = this.scene.sheet.width;
    pen.beginPath();
    let heading: Side | undefined;
    cells.forEach((cell, index) => {
      const gap = (cells[index + 1] ?? NaN) - cell;
      const isSideways =
        Math.abs(gap) === 1 && Math.floor(cell / stride) === Math.floor((cell + gap) / stride);
      const next = SIDES.find(
        (side) =>
          gap === STEPS[side][0] + STEPS[side][1] * stride && isSideways === (side % 2 === 1),
      );
      const before = heading;
      heading = next;
      if (before === next || !this.isShown(cell)) return;
      const [x, y] = this.cornerOf(cell);
      const [inX, inY] = before === undefined ? [0, 0] : STEPS[before];
      const [outX, outY] = next === undefined ? [0, 0] : STEPS[next];
      const to = (dx: number, dy: number): [number, number] => [
        x + 0.5 - hug * dy,
        y + 0.5 + hug * dx,
      ];
      if (before === undefined) pen.moveTo(...to(outX, outY));
      else if (inX !== -outX || inY !== -outY) pen.lineTo(...to(inX + outX, inY + outY));
      else for (const turn of [1, -1]) pen.lineTo(...to(inX * turn, inY * turn));
    });
    const zoom = Math.max(1, 1.2 / (width * this.side));
    pen.strokeStyle = color;
    pen.lineWidth = width * zoom;
    pen.setLineDash(this.side >= LEAST.detail ? dash.map((length) => length * zoom) : []);
    pen.stroke();
    pen.setLineDash([]);
  }

  private mark({ name, cell, side }: Mark): void {
    if (!this.isShown(cell)) return;
    const { pen } = this;
    const [x, y] = this.cornerOf(cell);
    const size = Math.max(1, LEAST.mark / this.side);
    pen.save();
    pen.translate(x + 0.5, y + 0.5);
    if (side !== undefined) pen.rotate(((side + 2) * Math.PI) / 2);
    this.image(this.scene.marks[name], -size / 2, (side === undefined ? 0 : 0.5) - size / 2, size);
    pen.restore();
  }

  private disc(x: number, y: number, radius: number, color: string): void {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.pen.fillStyle = color;
    this.pen.fill();
  }

  private token({ cell, color, facing, tries = [] }: Token): void {
    if (!this.isShown(cell)) return;
    const { colors, lines } = this.scene.style;
    const [left, top] = this.cornerOf(cell);
    const [x, y] = [left + 0.5, top + 0.5];
    const radius = Math.max(0.27, 6 / this.side);
    this.disc(x, y, radius * 1.25, colors.wall);
    this.disc(x, y, radius * 1.12, "#fff");
    this.disc(x, y, radius * 0.92, color);
    if (facing !== undefined) this.pointer(x, y, radius, facing, "#fff");
    tries.forEach((side, index) => {
      const [atX, atY] = [x + STEPS[side][0] * radius * 2.5, y + STEPS[side][1] * radius * 2.5];
      this.disc(atX, atY, radius * 0.85, "#fff");
      this.disc(
        atX,
        atY,
        radius * 0.75,
        index + 1 < tries.length ? colors.trap : lines.shortest.color,
      );
      this.text(String(index + 1), atX, atY + 0.02, radius * this.side * 1.1, "#fff");
    });
  }

  private frame(cell: CellIndex): void {
    if (!this.isShown(cell)) return;
    const { pen } = this;
    for (const [color, pixels] of [
      ["#fff", 5],
      [this.scene.style.lines.shortest.color, 3],
    ] as const) {
      pen.strokeStyle = color;
      pen.lineWidth = pixels / this.side;
      pen.strokeRect(...this.cornerOf(cell), 1, 1);
    }
  }
}
