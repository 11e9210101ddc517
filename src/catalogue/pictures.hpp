#pragma once

// What the reader of pictures says.

#include "catalogue/phrase.hpp"

namespace mazelint::detail::say {
// clang-format off

// Decoding
inline constexpr Phrase<> no_known_picture{Code::bad_png,
    "this is not a PNG, JPEG, BMP, GIF, PGM or PBM picture",
    "这不是 PNG、JPEG、BMP、GIF、PGM 或 PBM 图片"};
inline constexpr Phrase<Text> broken_png{Code::bad_png,
    "cannot decode the PNG: {complaint}", "无法解码这张 PNG：{complaint}"};
inline constexpr Phrase<> png_cut_off{Code::bad_png,
    "cannot decode the PNG: the file is cut off", "无法解码这张 PNG：文件不完整"};
inline constexpr Phrase<Text> broken_jpeg{Code::bad_image,
    "cannot decode the JPEG: {complaint}", "无法解码这张 JPEG：{complaint}"};
inline constexpr Phrase<Text> broken_picture{Code::bad_image,
    "cannot decode the picture: {complaint}", "无法解码这张图片：{complaint}"};
inline constexpr Phrase<> bad_picture_number{Code::bad_image,
    "cannot decode the picture: one of its numbers is too large, or is no number",
    "无法解码这张图片：其中有一个数太大，或者不是数"};
inline constexpr Phrase<> picture_cut_off{Code::bad_image,
    "cannot decode the picture: the file is cut off", "无法解码这张图片：文件不完整"};
inline constexpr Phrase<> broken_picture_header{Code::bad_image,
    "cannot decode the picture: its header is broken, or of a rare kind; save it as PNG",
    "无法解码这张图片：文件头已损坏，或属于少见的类型；请另存为 PNG"};
inline constexpr Phrase<> os2_bmp{Code::bad_image,
    "cannot decode the picture: it is a BMP in the format of OS/2; save it as PNG",
    "无法解码这张图片：它是 OS/2 格式的 BMP；请另存为 PNG"};
inline constexpr Phrase<Number> bmp_with_unused_table{Code::bad_image,
    "cannot decode the picture: it is a {depth}-bit BMP with a colour table or other data before its pixels; save it as PNG",
    "无法解码这张图片：它是 {depth} 位的 BMP，像素之前却有颜色表或其他数据；请另存为 PNG"};
inline constexpr Phrase<Text, Message> in_texture{"'{file}': {fault}", "'{file}'：{fault}"};

// Sizes
inline constexpr Phrase<Number, Number> no_pixels{Code::bad_image,
    "the picture has {width} by {height} pixels", "图片的尺寸是 {width} × {height} 像素"};
inline constexpr Phrase<Number, Number, Number> too_long_a_picture{Code::too_large,
    "the picture has {width} by {height} pixels; the limit is {limit} a side",
    "图片的尺寸是 {width} × {height} 像素；每边最多 {limit} 像素"};
inline constexpr Phrase<Number, Number, Number> too_many_pixels{Code::too_large,
    "the picture has {width} by {height} pixels; the limit is {limit}",
    "图片的尺寸是 {width} × {height} 像素；上限是 {limit} 像素"};
inline constexpr Phrase<> too_large_a_texture{Code::too_large,
    "a picture of more than 2^26 pixels cannot be drawn on", "无法在超过 2^26 像素的图片上绘制"};
inline constexpr Phrase<Number, Number, Number> wrong_pixel_bytes{Code::bad_image,
    "found {bytes:byte}; expected four for each of {width} by {height} pixels",
    "读到了 {bytes} 个字节；图片是 {width} × {height} 像素，每个像素应有 4 个字节"};

// Finding the maze
inline constexpr Phrase<> picture_without_walls{Code::no_lattice,
    "the picture has no walls", "图片里没有墙"};
inline constexpr Phrase<Number> cells_do_not_fit{Code::no_lattice,
    "cells of {side} pixels do not fit this picture", "边长 {side} 像素的格子与这张图片对不上"};
inline constexpr Phrase<> no_lattice_fits{Code::no_lattice,
    "found no grid of walls and corridors in this picture; mazelint cannot read a photo, a tilted or round maze, or several mazes in one picture",
    "在图片里找不到由墙和通道组成的网格；mazelint 读不了照片、放歪的或圆形的迷宫，以及含有多个迷宫的图片"};
inline constexpr Phrase<> marks_in_walls{Code::no_lattice,
    "the marks for the start and the goal seem to lie inside walls",
    "起点和终点的标记似乎落在墙里"};
inline constexpr Phrase<> to_swap_tones{"to swap dark and light, use", "要对调深色和浅色，请使用"};
inline constexpr Phrase<> for_dark_walls{
    "if the walls are dark, leave out", "如果墙是深色的，请去掉"};
inline constexpr Phrase<> for_light_walls{"if the walls are light, use", "如果墙是浅色的，请使用"};
inline constexpr Phrase<> choose_another_size{"choose another", "请另选一个"};
inline constexpr Phrase<> for_blocks{"to read it as square blocks, use", "要按方块读取，请使用"};
inline constexpr Phrase<> for_a_pixel_a_cell{
    "to read each pixel as one cell, use", "要把每个像素当作一格，请使用"};
inline constexpr Phrase<> crop_or_give_side{
    "crop the picture to the maze, or give the width of a cell with",
    "请把图片裁到只剩迷宫；要指定格子的边长，请使用"};

// How it was read
inline constexpr Phrase<Number, Number, Message, Message> read_as{Code::picture_reading,
    "read the picture as {width} by {height} cells, {shape}, and took the {tones} parts as walls",
    "图片被读作 {width} × {height} 格，{shape}，当作墙的是{tones}"};
inline constexpr Phrase<Number> square_thin_walls{
    "between thin walls {pitch} pixels apart", "薄墙相隔 {pitch} 像素"};
inline constexpr Phrase<Number, Number> oblong_thin_walls{
    "between thin walls {across} pixels apart across and {down} down",
    "薄墙横向相隔 {across} 像素、纵向相隔 {down} 像素"};
inline constexpr Phrase<Number, Number> square_blocks{
    "each a square {side} {is_one?pixel|pixels} wide", "每格是边长 {side} 像素的方块"};
inline constexpr Phrase<Number, Number> oblong_blocks{
    "each a block of {across} by {down} pixels", "每格是 {across} × {down} 像素的方块"};
inline constexpr Phrase<Number> wall_tone{"{is_light?light|dark}", "{is_light?浅色|深色}"};
inline constexpr Phrase<Message, List> tone_and_colours{
    "{tone} and {colours+ and }", "{tone}和 {colours}"};
inline constexpr Phrase<> or_else_use{"or", "或使用"};

// clang-format on
}  // namespace mazelint::detail::say
