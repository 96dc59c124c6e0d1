baghchal_library(process
  SOURCES process/process.cpp
  USES baghchal::io)

baghchal_library(truth
  SOURCES truth/critical.cpp
  USES baghchal::notation)
