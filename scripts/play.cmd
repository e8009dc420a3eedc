@echo off
rem Runs scripts/play with the bash that comes with Git for Windows.
setlocal
for /f "delims=" %%p in ('git --exec-path') do set "bash=%%p\..\..\..\bin\bash.exe"
if not defined bash (
  echo This needs Git for Windows: https://git-scm.com
  exit /b 1
)
cd /d "%~dp0.."
"%bash%" scripts/play %*
