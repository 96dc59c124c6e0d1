// What to tell the user about the tables.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/table_shelf.h"

namespace baghchal {

// One line for each piece of news.
std::vector<std::string> DescribeTableNews(const TableNews& news);
// The same, on standard error.
void PrintTableNews(const TableNews& news);

// "there are no tables in FOLDER; to make them, run: baghchal solve ..."
std::string DescribeAbsence(const TableNews::Absence& absence);

}  // namespace baghchal
