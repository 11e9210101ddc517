// Lets run-tests see into Tiled: F9 writes the active map, its selected cell, and the cell in the
// middle of the view to a file.

const seen = `${new Process().getEnv("SCRATCH")}/seen`;

/** @type {(text: string) => void} */
function record(text) {
  const file = new TextFile(seen, TextFile.WriteOnly);
  file.write(text);
  file.commit();
}

const look = tiled.registerAction("Look", () => {
  const map = /** @type {TileMap} */ (tiled.activeAsset);
  const { x, y } = map.selectedArea.boundingRect;
  const middle = map.screenToTile(tiled.mapEditor.currentMapView.center);
  const name = FileInfo.fileName(map.fileName);
  record(`${name} ${x},${y} ${Math.floor(middle.x)},${Math.floor(middle.y)}`);
});
look.shortcut = "F9";
tiled.extendMenu("Map", [{ action: "Look" }]);
record("loaded");
