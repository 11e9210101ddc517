#pragma once

// What is said of the results of check and fix.

#include "catalogue/phrase.hpp"

namespace mazelint::detail::say {
// clang-format off

// What only a result can tell
inline constexpr Phrase<Number, Where, Name> gate_never_opens{Code::unreachable_key,
    "the {is_lock?lock|door} at {cell} never opens, because the player cannot get its key {key}",
    "{cell} 的{is_lock?锁|门}永远打不开，因为玩家拿不到它的钥匙 {key}"};
inline constexpr Phrase<Text, Where, Name, Number> unwired_trait{Code::unwired_trait,
    "the {trait} at {cell} does nothing, because no key or switch is called {key}{has_twin?; upper and lower case must match|}",
    "{cell} 的 {trait} 不起作用：没有名为 {key} 的钥匙或开关{has_twin?；大小写必须一致|}"};
inline constexpr Phrase<Where> unreachable_goal{Code::unreachable_goal,
    "the player cannot reach the goal at {cell}, but can reach another goal",
    "玩家到不了 {cell} 的终点，但能到达别的终点"};
inline constexpr Phrase<Where, Number> unreachable_goals{Code::unreachable_goal,
    "the player cannot reach the goal at {cell} or {more} more, but can reach another goal",
    "玩家到不了 {cell} 的终点和另外 {more} 个终点，但能到达别的终点"};
inline constexpr Phrase<Where, Where> idle_entry{Code::unused_allow,
    "[[allow]] accepts the move from {from} to {to}, but that move does not lead into a trap; if the trap is gone, delete the entry",
    "[[allow]] 允许了从 {from} 到 {to} 的这一步，但它并不通向陷阱；如果陷阱已经没有了，请删掉这个条目"};
inline constexpr Phrase<Message> no_route_but{Code::no_route_assumption,
    "there is no route, perhaps because mazelint {assumption}",
    "没有通路，但这可能是因为 mazelint 作了假定：{assumption}"};
inline constexpr Phrase<> skipped_for_start{Code::no_start,
    "skipped, since the level has no start", "这一关没有起点，已跳过"};
inline constexpr Phrase<> skipped_for_goal{Code::no_goal,
    "skipped, since the map has no goal", "这张地图没有终点，已跳过"};
inline constexpr Phrase<> level_without_start{Code::no_start,
    "the level has no start", "这一关没有起点"};
inline constexpr Phrase<> level_without_goal{Code::no_goal,
    "the level has no goal", "这一关没有终点"};
inline constexpr Phrase<> give_a_start{
    "name an object 'Player', give one the property mazelint = start, or use",
    "请把一个对象命名为 'Player'，给某个对象加上属性 mazelint = start，或使用"};
inline constexpr Phrase<> name_an_exit{
    "name an object 'Exit', or use", "请把一个对象命名为 'Exit'，或使用"};

// A trap
inline constexpr Phrase<Message, Message> because{"{headline}: {cause}", "{headline}：{cause}"};
inline constexpr Phrase<Number> the_goal{"{goals?the|a} goal", "终点"};
inline constexpr Phrase<Number> the_start{"{starts?the|a} start", "起点"};
inline constexpr Phrase<Message, Number, Number, Message, Number> no_way{Code::trap,
    "{cells} {size?has|have} no {is_entered?way back|way} to {goal}{lacks_key? for a player who lacks a key|}",
    "{lacks_key?对缺少钥匙的玩家来说，|}{cells}{is_entered?再也|}到不了{goal}"};
inline constexpr Phrase<Where> one_cell_at{"1 cell at {cell}", "{cell} 这一格"};
inline constexpr Phrase<Number, Where, Where> cells_within{
    "{size} cells within {first} to {last}", "{first} 到 {last} 范围内的 {size} 格"};
inline constexpr Phrase<Number, Text> cells_in_map{"{size} cells in {map}", "{map} 里的 {size} 格"};
inline constexpr Phrase<Number, Number> cells_in_maps{
    "{size} cells in {maps} maps", "{maps} 张地图里的 {size} 格"};
inline constexpr Phrase<> starts_stuck{
    "the player starts here, already stuck", "玩家从这里出发，一开始就被困住了"};
inline constexpr Phrase<Direction, Where, Message, Message> cannot_be_undone{
    "moving {direction} from {from}{keys}{end} cannot be undone",
    "{keys}从 {from} 向{direction}走{end}，就回不去了"};
inline constexpr Phrase<List> without_keys{
    " without the {keys+ and } {keys?key|keys}", "没有钥匙 {keys} 时"};
inline constexpr Phrase<Where> ends_at{" ends at {cell}, and", "，会停在 {cell}"};
inline constexpr Phrase<List> keys_held{"keys held: {keys}", "持有的钥匙：{keys}"};
inline constexpr Phrase<Message> shut_into{
    "the player is shut into {maps}", "玩家被困在{maps}里"};
inline constexpr Phrase<Number> ways_in{
    "there are {count} ways into this trap; close them all, or add a way out",
    "这个陷阱共有 {count} 个入口；请全部封上，或者加一个出口"};
inline constexpr Phrase<Where, Message, Message> has_traits{
    "{cell} has '{traits}' from {things}", "{cell} 的 '{traits}' 来自{things}"};
inline constexpr Phrase<Message, Text> with_id{"{things} ({id})", "{things}（{id}）"};
inline constexpr Phrase<Number, Where, Message, Message> blocked_by_thing{
    "{is_warp?the warp|a way out} at {cell} is blocked by '{traits}' from {things}",
    "{cell} 的{is_warp?传送点|出口}被 '{traits}' 挡住了，它来自{things}"};
inline constexpr Phrase<Where, Name> blocked_by_gate{
    "a way out at {cell} is blocked by {traits}", "{cell} 的出口被 {traits} 挡住了"};
inline constexpr Phrase<Message, Number> no_way_out{
    "mazelint found no way out of {maps} at all; if a script takes the player out of {count?that map|those maps}, add its warp to the config as a [[cell]]",
    "mazelint 在{maps}里没有找到任何出口；如果是脚本把玩家带出去的，请在配置里用 [[cell]] 加上那个传送点"};
inline constexpr Phrase<Where, Message, Message> does_nothing{
    "{cell} has {things}, which does nothing, as decided by {origin}",
    "{cell} 有{things}，但依据{origin}，它不起作用"};

// A route
inline constexpr Phrase<Message> route_from_start{
    "route from the start: {route}", "从起点出发的路线：{route}"};
inline constexpr Phrase<Where, Message> route_from_start_at{
    "route from the start at {cell}: {route}", "从起点 {cell} 出发的路线：{route}"};
inline constexpr Phrase<Number, Message> route_leg{
    "{is_first?route| then} {leg}", "{is_first?路线|然后}{leg}"};
inline constexpr Phrase<Where, Message> leg_from{"from {cell}: {route}", "从 {cell} 出发：{route}"};
inline constexpr Phrase<Number, Option> more_legs{
    "... and {count} more; {json} shows the whole route",
    "……还有 {count} 段（完整的路线见 {json}）"};
inline constexpr Phrase<Text, Text, Number, Option> long_route{
    "{head}...{tail} ({moves} moves; {json} has them all)",
    "{head}...{tail}（共 {moves} 步；完整的路线见 {json}）"};
inline constexpr Phrase<Number, Text, Where> key_taken{
    "{is_one_of_several?one of the|the} {key} {is_one_of_several?keys|key} was taken at {cell}",
    "在 {cell} 拿到了{is_one_of_several?一把|} {key} 钥匙"};
inline constexpr Phrase<Where, Number, Text> key_used{
    "the lock at {cell} was opened with {keys?the only|one} {key} key",
    "用{keys?唯一的|一把} {key} 钥匙打开了 {cell} 处的锁"};
inline constexpr Phrase<Number, Option> earlier_events{
    "the first {count} changes to the player's keys are not shown here; {json} lists them all",
    "这里省略了钥匙的前 {count} 次变化；{json} 会列出全部"};
inline constexpr Phrase<Where, Message> last_chance{
    "the last chance was at {cell}: after moving {ways} from there, the player can still win",
    "最后的机会在 {cell}：从那里{ways}走，仍然可以获胜"};
inline constexpr Phrase<Direction> one_way{"{way}", "{way}"};
inline constexpr Phrase<Message, Number, Direction> or_way{
    "{ways}{is_last? or|,} {way}", "{ways}{is_last?或|、}{way}"};
inline constexpr Phrase<Where, Where> action_cannot_be_undone{
    "pressing the action key at {from} takes the player to {to}, and that cannot be undone",
    "在 {from} 按动作键会到 {to}，就回不去了"};
inline constexpr Phrase<Where, Message> has_things{"{cell} has {things}", "{cell} 有{things}"};
inline constexpr Phrase<Where, Message> blocked_by{
    "a way out at {cell} is blocked by {things}", "{cell} 的出口被{things}挡住了"};
inline constexpr Phrase<Message, Where, Message> does_not_work{
    "{things} at {cell} is never triggered: {cause}", "{cell} 的{things}不会触发：{cause}"};
inline constexpr Phrase<Where, Number, Number, Number> at_other_height{
    "the player cannot step onto {cell}, because its {is_elevation?elevation|height} is {height} and the player's is {own}",
    "玩家走不上 {cell}，因为它的高度是 {height}{is_elevation?|}，而玩家的高度是 {own}"};
inline constexpr Phrase<Where, Number> only_at_height{
    "{cell} is a bridge, and the player is on it at the height {height}",
    "{cell} 是一座桥，玩家在它上面的高度是 {height}"};
inline constexpr Phrase<Where, Number, Where> jumps_ledge{
    "the player jumps the ledge at {ledge}, and lands {is_wall?inside a wall at|on} {cell}",
    "玩家跳过 {ledge} 的跳台，落在 {cell}{is_wall? 的墙里|}"};
inline constexpr Phrase<Where> is_spun{
    "the spinner at {cell} keeps the player moving", "{cell} 的旋转格让玩家继续前进"};
inline constexpr Phrase<> a_heal_location{"a heal location", "回复点"};
inline constexpr Phrase<Text> leftover_findings{
    "the findings below are in maps that a player who starts a new game does not seem to reach; if those maps are left over from another game, add this at the top of {config}:",
    "下面的问题所在的地图，从新游戏出发似乎到不了；如果它们是别的游戏遗留下来的，请在 {config} 的开头加上："};
inline constexpr Phrase<> cannot_fix_project{Code::unsupported_format,
    "'mazelint fix' cannot edit a Porymap project; 'mazelint check' names the cells that you need to change",
    "'mazelint fix' 不能修改 Porymap 项目；'mazelint check' 会指出需要修改的格子"};

inline constexpr Phrase<Option> may_not_be_shortest{
    "there may be a shorter route; to search longer for it, raise {limit}",
    "可能有更短的路线；要继续寻找，请提高 {limit}"};
inline constexpr Phrase<Option> route_left_out{
    "this route is not shown, because there are too many long ones; use {json} to see it",
    "长的路线太多，所以没有显示这一条；要查看它，请使用 {json}"};

inline constexpr Phrase<Text, Number, Where> switched{
    "{name} was switched {is_on?on|off} at {cell}", "在 {cell} {is_on?打开|关闭}了 {name}"};
inline constexpr Phrase<Text, Where> key_lost{
    "the {key} key was lost at {cell}", "在 {cell} 失去了 {key} 钥匙"};

// No way at all
inline constexpr Phrase<Where, Where> no_nearer{Code::unsolvable,
    "the player cannot reach the goal at {goal}, and gets no nearer than {cell}",
    "玩家到不了 {goal} 的终点，最近只能到 {cell}"};
inline constexpr Phrase<Number, Message, Message> cannot_reach{Code::unsolvable,
    "the player can reach {cells:cell}{maps}, but not {goal}",
    "玩家能到达{maps} {cells} 格，但到不了{goal}"};
inline constexpr Phrase<Message, Where> goal_at{"{goal} at {cell}", "{goal}（位于 {cell}）"};

// Verdicts
inline constexpr Phrase<> clean{"clean", "没有问题"};
inline constexpr Phrase<> traps{"traps", "有陷阱"};
inline constexpr Phrase<> unsolvable{"unsolvable", "无解"};
inline constexpr Phrase<> skipped{"skipped", "已跳过"};
inline constexpr Phrase<> fixable{"fix", "可以修好"};
inline constexpr Phrase<> not_fixable{"no fix", "未能修好"};
inline constexpr Phrase<Message, Message> taking{
    "{verdict}, assuming that {assumptions}", "{verdict}（{assumptions}）"};
inline constexpr Phrase<Number, Message> maps_not_reached{
    "{count:map} cannot be reached: {maps}", "有 {count} 张地图到不了：{maps}"};
inline constexpr Phrase<Number> doors_as_open{
    "{doors:door} {doors?is|are} open", "把 {doors} 扇门当作开着的"};
inline constexpr Phrase<> start_as_goal{"the start is the goal", "把起点当作终点"};
inline constexpr Phrase<Where> cell_as_start{"{cell} is the start", "把 {cell} 当作起点"};
inline constexpr Phrase<Where> cell_as_goal{"{cell} is the goal", "把 {cell} 当作终点"};
inline constexpr Phrase<> glyphs_as_guessed{
    "the characters mean what was guessed", "按猜测理解字符的含义"};
inline constexpr Phrase<> one_as_wall{"1 means wall", "把 1 当作墙"};
inline constexpr Phrase<Number> in_maps{" in {maps:map}", " {maps} 张地图里的"};
inline constexpr Phrase<Number, Number> in_some_maps{
    " in {reached} of {maps:map}", " {reached} 张地图（共 {maps} 张）里的"};
inline constexpr Phrase<Number, Message> no_trap{
    "no trap in {cells:reachable cell}{maps}", "能到达的{maps} {cells} 格中没有陷阱"};
inline constexpr Phrase<Number, Number, Message, Message> cells_are_stuck{Code::trap,
    "{stuck} of {cells:reachable cell}{maps} cannot reach {goal}",
    "能到达的{maps} {cells} 格中，有 {stuck} 格到不了{goal}"};
inline constexpr Phrase<Message, Number> besides_allowed{
    "{verdict}, not counting {cells:trap cell} that you have allowed",
    "{verdict}，不计你已允许的 {cells} 个陷阱格"};
inline constexpr Phrase<Message, Number> in_traps{
    "{verdict}, in {traps:trap}", "{verdict}，共 {traps} 个陷阱"};
inline constexpr Phrase<Message, Number, Option> nearest_traps{
    "{verdict}; showing only the nearest {traps:trap} (raise {max_traps} to see more)",
    "{verdict}；只显示最近的 {traps} 个陷阱（要看更多，请提高 {max_traps}）"};

// Edits
inline constexpr Phrase<Where> open_cell{"open {cell}", "打通 {cell}"};
inline constexpr Phrase<Where> close_cell{"close {cell}", "封上 {cell}"};
inline constexpr Phrase<Number, Where> remove_thin_wall{
    "remove the wall {is_right?right of|below} {cell}", "拆掉 {cell} {is_right?右边|下边}的墙"};
inline constexpr Phrase<> thin_wall_goes{"remove this thin wall", "拆掉这堵薄墙"};
inline constexpr Phrase<> becomes_a_wall{"make this cell a wall", "把这一格变成墙"};
inline constexpr Phrase<Text> loses_traits{
    "remove '{traits}' from this cell", "去掉这一格的 '{traits}'"};
inline constexpr Phrase<Message, Message> it_has_traits{
    "it has '{traits}' from {things}", "它的 '{traits}' 来自{things}"};
inline constexpr Phrase<> part_of_a_way{
    "it is part of a safe way to the goal", "它是通往终点的一条安全路线的一部分"};
inline constexpr Phrase<> goes_with_others{
    "it is needed only because of the other edits", "它只是为了配合其他修改"};
inline constexpr Phrase<Where, Number> trap_of_size{"{cell} ({size:cell})", "{cell}（{size} 格）"};
inline constexpr Phrase<Message, Message> and_trap{"{traps}, {trap}", "{traps}、{trap}"};
inline constexpr Phrase<Message, Number> and_more_traps{
    "{traps} and {more} more", "{traps}及另外 {more} 处"};
inline constexpr Phrase<Number, Message> removes_traps{
    "it removes the {count?trap|traps} at {traps}", "它消除了{traps}的陷阱"};
inline constexpr Phrase<Number> remove_traps{"remove {traps:trap}", "消除 {traps} 个陷阱"};
inline constexpr Phrase<> make_solvable{"make the map solvable and clean", "让地图有解且没有陷阱"};
inline constexpr Phrase<Message> no_edit_can{
    "the kinds of edit that are allowed cannot {aim}", "在允许的修改范围内无法{aim}"};
inline constexpr Phrase<Message, Message> found_no_edits{
    "found no edits that {aim}; {bound}", "没有找到能{aim}的修改；{bound}"};
inline constexpr Phrase<Number, Message, Message> edits_will{
    "{edits:edit} will {aim}; {bound}", "修改 {edits} 处即可{aim}；{bound}"};
inline constexpr Phrase<> no_fewer_can{"that is the fewest possible", "这已经是最少的了"};
inline constexpr Phrase<Number> at_least{
    "any fix needs at least {edits:edit}", "任何修法都至少要改 {edits} 处"};
inline constexpr Phrase<Message, Option> more_effort_may_help{
    "{bound}; to search longer for the fewest, raise {effort}",
    "{bound}；要继续寻找最少的修改，请提高 {effort}"};

// clang-format on
}  // namespace mazelint::detail::say
