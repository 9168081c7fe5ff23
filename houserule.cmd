@echo off
rem Runs the houserule.jar beside this file or, in a checkout, the one that "mvn package" makes.
rem JAVA_HOME and JAVA_OPTS are honoured.
setlocal
set "HR_JAVA=java"
if defined JAVA_HOME set "HR_JAVA=%JAVA_HOME%\bin\java"
set "HR_JAR=%~dp0houserule.jar"
if exist "%HR_JAR%" goto run
if not exist "%~dp0pom.xml" goto missing
set "HR_JAR=%~dp0target\houserule.jar"
if exist "%HR_JAR%" goto run
echo Building Houserule. 1>&2
call mvn -B -q -Dquick -Dmaven.test.skip=true -f "%~dp0pom.xml" package 1>&2
if errorlevel 1 exit /b 2

:run
rem The program writes UTF-8, so the console shows that while it runs.
for /f "tokens=2 delims=:." %%p in ('chcp') do set "HR_PAGE=%%p"
chcp 65001 >nul
"%HR_JAVA%" -XX:+UseSerialGC -XX:FreqInlineSize=100 -XX:InlineSmallCode=1000 -Xlog:disable %JAVA_OPTS% -jar "%HR_JAR%" %*
set "HR_STATUS=%errorlevel%"
chcp %HR_PAGE% >nul
exit /b %HR_STATUS%

:missing
echo houserule: there is no houserule.jar beside this launcher. 1>&2
exit /b 2
