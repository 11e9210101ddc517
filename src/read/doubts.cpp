#include "read/doubts.hpp"

#include <fmt/format.h>

#include <array>

#include "support/words.hpp"

namespace mazelint {

std::string_view name_of(Conclusion conclusion) {
  constexpr std::array kNames{"failed",  "clean", "traps",    "unsolvable", "broken", "unchecked",
                              "skipped", "route", "no-route", "fixable",    "no-fix"};
  return kNames.at(static_cast<std::size_t>(conclusion));
}

std::string Doubt::cause() const {
  std::string text = name_of(remark.code);
  if (remark.place.line != 0) text += fmt::format(" {}:{}", remark.place.file, remark.place.line);
  for (const Choice& choice : choices) {
    text += '\n' + choice.config;
    for (const Advice& option : choice.options) text += detail::joined(option.values, " ");
  }
  return text;
}

namespace detail {

std::size_t Doubts::add(Doubt doubt) {
  // Others may have been added through another such object.
  for (std::size_t at = by_cause_.size(); at < all_.size(); ++at) by_cause_[all_[at].cause()] = at;
  const auto [entry, is_new] = by_cause_.try_emplace(doubt.cause(), all_.size());
  if (is_new) all_.push_back(std::move(doubt));
  return entry->second;
}

bool Doubts::takes_other(const Remark& remark, const std::string& subject,
                         std::vector<Choice> better) {
  const Topic& topic = topic_of(remark.code);
  const std::string name = name_of(topic.code) + (subject.empty() ? "" : "." + subject);
  for (const Assumed* assumed : {&options_.assume, &config_.assume}) {
    for (const std::string& key : {name, name_of(topic.code)}) {
      if (assumed->contains(key)) return assumed->at(key) == topic.other.word;
    }
  }
  Doubt doubt{remark, topic.second, std::move(better)};
  for (const auto& [word, reading] : {topic.likelier, topic.other}) {
    if (reading == nullptr) continue;
    Choice& choice = doubt.choices.emplace_back(Choice{(*reading)()});
    if (in_config_) {
      choice.config = fmt::format("[[assume]]\n{} = \"{}\"\n",
                                  subject.empty() ? name : toml_string(name), word);
    } else {
      choice.options = {{.option = Option::assume, .values = {fmt::format("{}={}", name, word)}}};
    }
  }
  add(std::move(doubt));
  return false;
}

}  // namespace detail
}  // namespace mazelint
