// What JavaScript calls. It first copies a call's bytes to where `reserve` says.

#include <string>

#include "session.hpp"

namespace {

mazelint::web::Session session;
std::string argument;
std::string reply;

}  // namespace

extern "C" {

char* reserve(std::size_t bytes) {
  argument.assign(bytes, 0);
  return argument.data();
}

/// The argument is the file's name, and then its content.
void keep_file(std::size_t name_bytes) {
  session.keep_file(argument.substr(0, name_bytes), argument.substr(name_bytes));
}

void forget_files() { session.forget_files(); }

const char* answer() {
  reply = session.answer(argument);
  return reply.c_str();
}

const std::uint8_t* attachment() { return session.attachment().data(); }

std::size_t attachment_size() { return session.attachment().size(); }
}
