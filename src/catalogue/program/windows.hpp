#pragma once

// What `stress` says only on Windows.

#include "catalogue/phrase.hpp"

namespace mazelint::detail::say {
// clang-format off

inline constexpr Phrase<> no_windows_program{
    "it is not a Windows program; if it is a script, put its interpreter before it",
    "它不是 Windows 程序；如果它是脚本，请在前面写上解释器"};
inline constexpr Phrase<> not_on_path{
    "it was not found; install it, and add its folder to the PATH variable",
    "找不到它；请先安装，并把它所在的文件夹加入 PATH 环境变量"};
inline constexpr Phrase<Text> access_violation{
    "crash: access violation ({code}), which often means an index outside an array",
    "运行错误：非法访问内存（{code}），常见的原因是数组下标越界"};
inline constexpr Phrase<Text> stack_overflow{
    "crash: stack overflow ({code}), from endless recursion or a very large local array",
    "运行错误：栈溢出（{code}），原因是无限递归或局部数组太大"};
inline constexpr Phrase<Text> division_by_zero{
    "crash: division by zero ({code})", "运行错误：除以零（{code}）"};
inline constexpr Phrase<Text> missing_dll{
    "crash: a DLL that it needs was not found ({code}); add the compiler's folder to the PATH variable",
    "运行错误：找不到它需要的 DLL（{code}）；请把编译器所在的文件夹加入 PATH 环境变量"};

// clang-format on
}  // namespace mazelint::detail::say
