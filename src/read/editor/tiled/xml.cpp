#include "read/editor/document.hpp"

#include <map>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "read/io/lines.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

using nlohmann::json;

/// An element that is still to be converted, and where it goes.
struct Task {
  pugi::xml_node element;
  json* target = nullptr;
  int depth = 0;
};

/// The list that an element joins in its parent, if any.
std::string_view list_for(std::string_view name, std::string_view parent) {
  if (name == "layer" || name == "group" || name == "imagelayer") return "layers";
  if (name == "objectgroup") return parent == "tile" ? "" : "layers";
  if (name == "tileset") return parent == "template" ? "" : "tilesets";
  if (name == "object") return parent == "template" ? "" : "objects";
  if (name == "tile") return "tiles";
  if (name == "chunk") return "chunks";
  if (name == "item") return "value";
  if (name == "objecttype") return "objecttypes";
  return name == "property" ? "properties" : "";
}

json points_of(pugi::xml_node element) {
  json points = json::array();
  for (const std::string_view pair : split(element.attribute("points").value(), ' ')) {
    const std::vector<std::string_view> numbers = split(pair, ',');
    if (!pair.empty()) points.push_back({{"x", numbers.front()}, {"y", numbers.back()}});
  }
  return points;
}

void copy_attributes(pugi::xml_node element, json& target) {
  for (const pugi::xml_attribute attribute : element.attributes()) {
    target[attribute.name()] = attribute.value();
  }
}

/// The cells of a `data` or `chunk` element: its text, or a list of its `tile` elements.
void copy_cells(pugi::xml_node element, json& target) {
  if (!element.child("tile")) {
    target["data"] = element.child_value();
    return;
  }
  json& ids = target["data"] = json::array();
  for (const pugi::xml_node tile : element.children("tile")) {
    ids.push_back(tile.attribute("gid").as_string("0"));
  }
}

/// The children of an element, with those of its `properties` and `data` in their place.
std::vector<pugi::xml_node> lift_children(pugi::xml_node element, json& target) {
  std::vector<pugi::xml_node> children;
  for (const pugi::xml_node child : element.children()) {
    const std::string_view name = child.name();
    if (name == "properties") {
      for (const pugi::xml_node each : child.children("property")) children.push_back(each);
    } else if (name == "data") {
      copy_attributes(child, target);
      for (const pugi::xml_node each : child.children("chunk")) children.push_back(each);
      copy_cells(child, target);
    } else if (name == "polygon" || name == "polyline") {
      target[child.name()] = points_of(child);
    } else if (name == "ellipse" || name == "point" || name == "capsule") {
      target[child.name()] = true;
    } else if (!name.empty()) {
      children.push_back(child);
    }
  }
  return children;
}

void convert(const Task& task, std::vector<Task>& work) {
  json& target = *task.target = json::object();
  const std::string_view name = task.element.name();
  copy_attributes(task.element, target);
  if (name == "chunk") return copy_cells(task.element, target);
  if (name == "property" || name == "item") {
    target.emplace("value",
                   task.element.attribute("default").as_string(task.element.child_value()));
  }
  if (name == "layer") target["type"] = "tilelayer";
  if (name == "objectgroup" || name == "group" || name == "imagelayer") target["type"] = name;

  std::map<std::string, std::vector<pugi::xml_node>> lists;
  std::map<std::string, pugi::xml_node> singles;
  for (const pugi::xml_node child : lift_children(task.element, target)) {
    const std::string_view list = list_for(child.name(), name);
    const std::string_view child_name = child.name();
    if (!list.empty()) {
      lists[std::string(list)].push_back(child);
    } else if (child_name == "tileset" || child_name == "object" || child_name == "objectgroup" ||
               child_name == "image" || child_name == "tileoffset" || child_name == "grid") {
      singles[child.name()] = child;
    }
  }
  // Each list gets its full size first, so that its elements stay where they are.
  for (const auto& [key, elements] : lists) {
    json& list = target[key] = json::array_t(elements.size());
    for (std::size_t i = 0; i < elements.size(); ++i)
      work.push_back({elements[i], &list[i], task.depth + 1});
  }
  for (const auto& [key, element] : singles)
    work.push_back({element, &target[key], task.depth + 1});
}

}  // namespace

json parse_tiled_xml(std::string_view text, const std::string& file) {
  pugi::xml_document document;
  const pugi::xml_parse_result result =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  const auto place = [&](std::ptrdiff_t offset) {
    return place_of(text, static_cast<std::size_t>(offset), file);
  };
  if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
  if (!result) {
    const std::string top = document.document_element().name();
    const bool is_cut_off = !top.empty() && text.find("</" + top + ">") == std::string_view::npos;
    const auto& phrase = is_cut_off ? say::xml_cut_off : say::xml_syntax;
    throw Error(phrase(lowered(result.description())), place(result.offset));
  }
  json root;
  for (std::vector<Task> work{{document.document_element(), &root, 1}}; !work.empty();) {
    const Task task = work.back();
    work.pop_back();
    if (task.depth > kMaxNesting) {
      throw Error(say::nests_too_deep(kMaxNesting), place(task.element.offset_debug()));
    }
    convert(task, work);
  }
  root["type"] = document.document_element().name();
  return root;
}

}  // namespace mazelint::detail
