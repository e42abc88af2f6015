"""Files and devices: reading, downloading, editing, delivering and switching them."""
