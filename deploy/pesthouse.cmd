@echo off
rem Runs Pesthouse on Windows, and starts it again if it fails.
rem To start it when you sign in, put a shortcut to this file in shell:startup.
title Pesthouse
cd /d "%~dp0.."

:run
".venv\Scripts\pesthouse.exe" run --restart-delay 120
if %errorlevel% equ 0 exit /b 0
rem Discord resets a token after 1,000 logins in a day, which is one every 86 seconds.
rem Under a task scheduler timeout may fail at once, and then --restart-delay waits instead.
timeout /t 120 /nobreak
goto run
