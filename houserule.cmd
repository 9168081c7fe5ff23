@echo off
rem Runs the houserule.jar beside this file or, in a checkout, the one that "mvn package" makes.
rem JAVA_HOME and JAVA_OPTS are honoured.
setlocal
set "HR_JAVA="
if defined JAVA_HOME goto home
for %%j in (java.exe) do set "HR_JAVA=%%~$PATH:j"
if defined HR_JAVA goto jar
echo houserule: Java was not found. Install version 17 or later, or set JAVA_HOME. 1>&2
exit /b 2

:home
rem JAVA_HOME is often set with quotes around it. Maven reads it too.
set "JAVA_HOME=%JAVA_HOME:"=%"
set "HR_JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%HR_JAVA%" goto jar
echo houserule: Java was not found at "%HR_JAVA%". Set JAVA_HOME to the folder of version 17 or later. 1>&2
exit /b 2

:jar
set "HR_JAR=%~dp0houserule.jar"
if exist "%HR_JAR%" goto run
if not exist "%~dp0pom.xml" goto missing
set "HR_JAR=%~dp0target\houserule.jar"
if exist "%HR_JAR%" goto run
echo Building Houserule. 1>&2
call mvn -B -q -Dquick -Dmaven.test.skip=true -f "%~dp0pom.xml" package 1>&2
if errorlevel 1 exit /b 2

:run
rem The serial collector suits the program best, but Java won't start with two. A file of options may name one too.
set "HR_ASKED=. %JAVA_OPTS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% %_JAVA_OPTIONS%"
set "HR_ASKED=%HR_ASKED:"=%"
set "HR_REST=%HR_ASKED:+UseG1GC=%"
set "HR_REST=%HR_REST:+UseParallelGC=%"
set "HR_REST=%HR_REST:+UseZGC=%"
set "HR_REST=%HR_REST:+UseShenandoahGC=%"
set "HR_REST=%HR_REST:+UseEpsilonGC=%"
set "HR_REST=%HR_REST:+AggressiveHeap=%"
set "HR_REST=%HR_REST:-XX:Flags=%"
set "HR_REST=%HR_REST:VMOptionsFile=%"
set "HR_REST=%HR_REST: @=%"
set "HR_COLLECTOR="
if "%HR_REST%"=="%HR_ASKED%" set "HR_COLLECTOR=-XX:+UseSerialGC"
rem The program writes UTF-8, so the console shows that while it runs.
for /f "tokens=2 delims=:." %%p in ('chcp') do set "HR_PAGE=%%p"
chcp 65001 >nul
rem With jdk.console=java.base, Java has a console only at a real terminal, so no progress bar goes into a file.
"%HR_JAVA%" %HR_COLLECTOR% -XX:FreqInlineSize=100 -XX:InlineSmallCode=1000 -XX:-OmitStackTraceInFastThrow -Xlog:disable -Djdk.console=java.base %JAVA_OPTS% -jar "%HR_JAR%" %*
set "HR_STATUS=%errorlevel%"
chcp %HR_PAGE% >nul
exit /b %HR_STATUS%

:missing
echo houserule: there is no houserule.jar beside this launcher. 1>&2
exit /b 2
