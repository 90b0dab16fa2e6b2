"""Many tables, random players and every kind of failure, checked against a record kept outside."""
