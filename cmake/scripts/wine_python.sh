#!/bin/sh
# Runs, under Wine, the Python for Windows in whose folder this script is put.
folder=$(dirname "$0")
export WINEPATH="$folder/Library/bin" # conda keeps its DLLs there.
# Wine 8 lacks two functions. NumPy calls crealf, so it gets Microsoft's C library. Python calls
# VariantToString after it asks WMI about the system, so WMI is switched off.
export WINEDLLOVERRIDES='ucrtbase=n,b;wbemprox='
exec wine "$folder/python.exe" "$@"
