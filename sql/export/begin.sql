-- What outgrows this spills beside the export, where there is room for data of its size.
set memory_limit = '2GB';
set temp_directory = {{text .spill}};
