import type { Side } from "../work/sheet";
import type { Words } from "./en";

const way = (side: Side): string => "上右下左".charAt(side);
const compass = (side: Side): string => "北东南西".charAt(side);
const listed = (names: readonly string[]): string => names.join("、");
const KEY_NAMES = new Map([
  ["red", "红"],
  ["blue", "蓝"],
  ["green", "绿"],
  ["small", "小"],
]);
const keysNamed = (names: string[]): string =>
  listed(names.map((name) => `${KEY_NAMES.get(name) ?? `“${name}”`}钥匙`));

export const chinese: Words = {
  title: "mazelint：玩家会在哪里卡住？",
  otherLanguage: "English",
  theme: "浅色或深色",
  examples: "示例",
  exampleNames: {
    dungeon: "地牢",
    lake: "冰面",
    csp: "CSP 201312-5",
    poj: "POJ 3083",
    mouse: "电脑鼠",
    picture: "图片",
    world: "Tiled 世界",
    room: "空房间",
  },

  open: "打开",
  openFiles: "文件…",
  openFolder: "文件夹…",
  openHint: "也可以把地图拖放或粘贴到页面上：文本、图片、Tiled 或 LDtk 均可。",
  tooMuch: (megabytes, files) =>
    `本页最多接受 ${files} 个文件，共 ${megabytes} MB。更大的请用 mazelint 程序。`,
  cannotOpen: "浏览器无法读取这些文件。",
  cannotKeep: "此浏览器不允许本页保留你的地图，离开前请先保存。",
  save: "保存",
  saveText: "地图文本",
  saveConfig: "图例（mazelint.toml）",
  needsConfig: "这张地图用了自定义字符。请一并保存图例，并把两个文件放在一起。",
  analyses: { check: "陷阱", solve: "路线", fix: "修复" },
  savePicture: (of, format) => `${of}图（${format}）`,
  saveJson: (of) => `${of}结果（JSON）`,
  link: "链接",
  linkMade: "整张地图都在这个链接里。",
  copy: "复制",
  copied: "链接已复制。",
  cannotPaint: "浏览器无法把这张图生成 PNG。请改为保存 SVG。",
  tooLargeForLink: "地图太大，放不进链接。请改为保存文本。",
  badLink: "链接不完整或已损坏，地图未能打开。",
  notice: "提示",
  dismiss: "关闭",
  about: "关于与许可证",
  aboutText: "mazelint 就在本页中运行，地图不会离开你的电脑。",

  board: "地图",
  boardKeys: "方向键移动，空格绘制，Shift 加方向键平移，+ − 0 缩放",
  noMap: "还没有可显示的地图。",
  click: { start: "请在地图上点击起点", goal: "请在地图上点击终点" },
  endOnWall: "这里是墙，请选一个空格子。",
  zoomIn: "放大",
  zoomOut: "缩小",
  fit: "显示全图",
  palette: "画笔",
  width: "宽",
  height: "高",
  undo: "撤销",
  redo: "重做",
  nowText: "现在编辑的只是这一张地图的纯文本副本，不含配置和其他地图。撤销即可恢复。",
  worldIsFixed: "整个世界不能直接绘制。请编辑其文件，或单独打开一张地图。",
  tools: {
    hand: ["移动", "拖动可平移，点击格子可查看它是什么。"],
    thinWall: ["薄墙", "立在两格之间的边上。"],
    noThinWall: ["拆薄墙", "打通两格之间的边。"],
    own: ["自定义格子", "含义见图例。"],
  },
  brushes: {
    wall: ["墙", "在地图上拖动即可绘制。"],
    floor: ["地面", "四个方向都能走。"],
    start: ["起点", "玩家从这里出发。"],
    goal: ["终点", "玩家停在这里即获胜。"],
    oneWay: ["单向格", "只能朝这个方向离开。"],
    corridor: ["通道", "只能沿通道方向离开。"],
    ledge: ["台阶", "只能朝一个方向跳过去。"],
    conveyor: ["传送带", "把玩家带往下一格。"],
    ice: ["冰面", "玩家会一直滑到被挡住。"],
    pit: ["深坑", "把玩家送回起点。"],
    teleporter: ["传送门", "通往同色的落点。"],
    target: ["落点", "同色传送门的出口。"],
    key: ["钥匙", "能打开所有同色的门。"],
    door: ["门", "拿到钥匙之前是墙。"],
    barrier: ["屏障", "持有钥匙时是墙。"],
    toggle: ["开关", "没有钥匙就给，有就收走。"],
    drop: ["收钥匙", "收走对应的钥匙。"],
    smallKey: ["小钥匙", "能开一把锁。"],
    lock: ["锁", "用掉一把小钥匙。"],
    fixedWall: ["固定墙", "修复时不会被打通。"],
  },
  variants: {
    up: "上",
    right: "右",
    down: "下",
    left: "左",
    across: "横向",
    upright: "纵向",
    red: "红",
    blue: "蓝",
    green: "绿",
  },

  file: "文件",
  map: "地图",
  asWorld: "作为一个世界",
  error: "出错",
  mapText: "地图文本",
  notText: "此文件不予显示：它太长，或不是所选编码的文本。",
  legend: "图例",
  meaningOf: (glyph) => `${glyph} 的含义`,
  forget: (glyph) => `删除 ${glyph}`,
  newGlyph: "新字符",
  addGlyph: "添加字符",
  settings: "设置",
  format: "格式",
  automatic: "自动",
  encoding: "编码",
  cellSize: "格子像素",
  lightWalls: "浅色是墙",
  chooseEnds: "选择起点和终点",
  ownEnds: "改用地图自带的",

  verdict: "结论",
  noResult: "没有结果。",
  withWarnings: (count) => `请留意 ${count} 条警告。`,
  withEdits: (count) => `这是修改 ${count} 处之后的结果，文件本身并未改动。`,
  withChosenEnds: "起点或终点是你点选的。",
  withoutConfig: "没有读到 mazelint.toml；如果有，请拖放到这里。",
  otherMaps: (others, faulty) =>
    faulty ? `另外 ${others} 张地图中有 ${faulty} 张有问题。` : `另外 ${others} 张地图都没有问题。`,
  busy: "正在计算…",
  cancel: "取消",
  tryAgain: "重试",
  tabs: { findings: "结果", play: "试玩", working: "解题过程", fix: "修复" },

  place: (file, line, column) =>
    file + (line ? `，第 ${line} 行` : "") + (column ? `第 ${column} 列` : ""),
  proposal: "地图里有还没有含义的字符。可以直接采用下面的图例，也可以先修改。",
  accept: "采用图例",
  fullStop: "。",
  controls: {
    format: "“格式”设置",
    encoding: "“编码”设置",
    cell_size: "“格子像素”设置",
    invert: "“浅色是墙”设置",
    world: "“作为一个世界”",
    starts: "“选择起点和终点”",
    goals: "“选择起点和终点”",
    tiles: "“图例”",
    max_traps: "地图上标出了全部陷阱",
    effort: "mazelint 命令行程序的 effort",
    to_json: "保存的 JSON",
    have: "mazelint.toml 里的 [player] have",
    exclude: "mazelint.toml 里的 exclude",
    other: "mazelint 命令行程序",
  },
  hints: {
    cancelled: "已取消。",
    "engine-stopped": "引擎意外停止。",
    "out-of-memory": "浏览器没有更多内存可供本页使用。",
    "too-many-glyphs": "地图里不同的格子种类太多，本页无法显示。",
    "cannot-read": "请打开整个文件夹，这样本页才能读到地图引用的所有文件。",
    "too-large": "本页最多处理 2048 × 2048 格的地图。",
  },

  judge: "评测输出",
  pojNumbers: "依次是左手、右手、最短路经过的格子数，即步数加 1。",
  deliberate: (reason) => `这是有意设置的：${reason}`,
  keysHeld: (keys) => `持有${keysNamed(keys)}。`,
  watch: "播放路线",
  walks: "出路",
  walkNames: { shortest: "最短路", left: "左手扶墙", right: "右手扶墙" },
  walkResult: (walk) => {
    if (!walk) return "无路可走";
    if (walk.outcome === "loops") return "一直绕圈";
    return `${walk.moves} 步${walk.outcome === "stuck" ? "后卡住" : ""}`;
  },
  faults: "有错误的地方",
  doubts: "疑点",
  readingGives: (reading, outcome) => `${reading}，${outcome}`,
  addToConfig: (purpose, path) => `${purpose}，请把下面几行加到 ${path} 里`,
  choose: "这样选择",
  configChanged: (path) => `这几行已加到本页面里的 ${path} 副本中。请把它们也加到你自己的文件里。`,
  walksInDoubt: "这些长度取决于一处疑点，这里按较可能的解释计算。",
  warnings: "警告",
  notes: "读取时的假定",
  show: (address) => `查看 ${address}`,
  andMore: (count) => `另有 ${count} 项。`,
  fullReport: "完整报告",

  playKeys: "方向键移动，退格键悔一步。",
  canWin: "现在还能到达终点。",
  won: (moves) => `你用 ${moves} 步到达了终点。`,
  lost: (move, side, from) =>
    `回不去了。第 ${move} 步从 ${from} 向${way(side)}走之后，就再也到不了终点。`,
  lostAtOnce: "从这个起点到不了任何终点。",
  standing: (cell, moves) => `已走 ${moves} 步，位于 ${cell}。`,
  blocked: "此路不通。",
  takeBack: "悔一步",
  restart: "重新开始",

  noWorking: "解题过程只适用于与两道原题同类的地图：单张，不超过 256 × 256 格，只有墙和单向格。",
  firstProblem: "哪里会卡住？（CSP 201312-5）",
  secondProblem: "出路有多长？（POJ 3083）",
  chapters: {
    masks: "方向掩码",
    fromStart: "从起点正向搜索",
    toGoal: "从终点反向搜索",
    difference: "两者之差",
    left: "左手扶墙",
    right: "右手扶墙",
    waves: "最短路",
  },
  step: "步骤",
  stepBack: "上一步",
  stepOn: "下一步",
  run: "自动播放",
  pause: "暂停",
  masks:
    "每格的数字是它可以离开的方向之和：右 1、上 2、左 4、下 8。所以 F 表示四个方向都行，墙是 0。",
  wave: (wave, fresh, all) => `第 ${wave} 层新到达 ${fresh} 格，累计 ${all} 格。`,
  lastWave: (moves) =>
    moves === null
      ? "搜索结束，没有遇到终点。"
      : `这一层遇到了终点，所以最短路经过 ${moves + 1} 格。`,
  difference: (reached, trapped) =>
    trapped === null
      ? "正向搜索没有到达终点，所以答案是 I'm stuck!"
      : `正向搜索到达 ${reached} 格，其中反向搜索没有到达的就是陷阱，共 ${trapped} 格。`,
  follower: (visited, cell, facing) => `经过的第 ${visited} 格是 ${cell}，面朝${compass(facing)}。`,
  tries: (sides, facing) => {
    const turn = (side: Side) => ["前方", "右手边", "身后", "左手边"][(side - facing + 4) % 4];
    const each = sides.map(
      (side, index) =>
        `${turn(side)}（${compass(side)}，${index + 1 < sides.length ? "不通" : "可走"}）`,
    );
    return `依次尝试：${listed(each)}。`;
  },
  endings: {
    arrived: "这里就是终点。",
    stuck: "哪个方向都走不了。",
    loops: "它曾以同样的朝向来过这里，所以永远到不了终点。",
  },

  editKinds: "修改方式",
  kinds: { any: "打通或封堵", open: "只打通", close: "只封堵" },
  apply: (edits) => `应用 ${edits} 处修改`,
};
