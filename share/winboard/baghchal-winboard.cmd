@echo off
rem Opens WinBoard, set up for Bagh-Chal. Any arguments go to WinBoard.
setlocal
if not defined WINBOARD (
  for /d %%w in (%SystemDrive%\WinBoard*) do set "WINBOARD=%%w\WinBoard\winboard.exe"
)
if not exist "%WINBOARD%" (
  echo WinBoard was not found. Install it, or set WINBOARD to the whole path of winboard.exe.
  pause
  exit /b 1
)
"%WINBOARD%" -cp @"%~dp0baghchal-winboard.ini" -fd "%~dp0." -sd "%~dp0." %*
