PRAGMA application_id = 1398099527;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE run (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO run VALUES('started','2026-12-30T03:46:25Z');
INSERT INTO run VALUES('version','0.1.0');
INSERT INTO run VALUES('cpu','AMD EPYC');
INSERT INTO run VALUES('plan','{"batch":0,"book":[],"book_name":"","contest":null,"entrants":[{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"first","options":[],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"second","options":[{"name":"Pick","value":"1"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}}],"format":"round-robin","openings":"random","pairs":4,"rating":{"anchors":{},"first_mover":0.0,"fit_first_mover":false},"retired":[],"rounds":0,"rules":"holes=4,shells=3,opening=simultaneous,relay=own,capture=none,ending=solo,series=refill,rounds=1","sandbox":null,"scoring":"game","seed":"match","sprt":{"alpha":0.05,"beta":0.05,"elo0":0.0,"elo1":5.0,"max_faults":0,"model":"normalized"},"timing":{"clock":"wall","grace":50,"move_timeout":60000,"ready_timeout":10000},"tuning":{"horizon":0,"parameters":[],"rate":0.0}}');
CREATE TABLE bots (number INTEGER PRIMARY KEY, name TEXT NOT NULL, identity TEXT NOT NULL);
INSERT INTO bots VALUES(0,'first','f84619225140c1efa80f8cd7d968da6b1d7393f42661a2790e66ce1afe635f5e');
INSERT INTO bots VALUES(1,'second','0ea0f4c7271ba409a518e82addd2a5d3ec9b71f87a951c5b609b9b3c4e66c8e6');
CREATE TABLE decisions (batch INTEGER PRIMARY KEY, decision TEXT NOT NULL);
CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        pair INTEGER NOT NULL,
        batch INTEGER NOT NULL,
        opening_repeats INTEGER NOT NULL,
        south INTEGER NOT NULL REFERENCES bots,
        north INTEGER NOT NULL REFERENCES bots,
        start TEXT NOT NULL,
        final TEXT NOT NULL,
        margin INTEGER,
        termination TEXT NOT NULL,
        course TEXT NOT NULL
    );
INSERT INTO games VALUES(1,1,0,0,0,1,'5,1,5,1/2/4,4,0,0/2 s play 1 0','0,0,0,0/11/0,0,0,0/13 - over 1 0',-2,'normal','{"microseconds":[105,59,31,24,47,24,60,38,24,22,45,41,23,51,32,27,3079,79,57,63,35,93,46,68,65,67,70,66,61],"moves":[1,2,1,3,2,1,4,1,3,4,2,4,1,1,1,3,2,4,1,1,2,2,3,2,4,1,2,3,4],"sides":"snssnsnsssnnsnssnnsnsnsnnnnnn"}');
INSERT INTO games VALUES(2,1,0,0,1,0,'5,1,5,1/2/4,4,0,0/2 s play 1 0','0,0,0,0/14/0,0,0,0/10 - over 1 0',4,'normal','{"microseconds":[36,25,23,23,22,20,22,21,22,32,35,31,23,22,52,25,32,40,54,29,22,43,22,22,22,44,22,2221,48,55,25],"moves":[2,1,4,1,2,4,1,1,1,3,2,1,3,1,2,4,1,2,1,3,3,1,2,2,3,3,4,1,2,3,4],"sides":"snsnssnsnnsnsnssnnsnsnsnsnsssss"}');
INSERT INTO games VALUES(3,2,0,0,0,1,'5,1,2,5/2/2,4,0,1/2 s play 1 0','0,0,0,0/11/0,0,0,0/13 - over 1 0',-2,'normal','{"microseconds":[103,152,48,34,5373,100,58,48,68,33,91,28,70,65,25,65,23,21,65,89,67,164,102,162,165],"moves":[1,2,1,3,2,4,1,2,4,1,1,1,2,4,1,1,2,4,2,3,4,1,2,3,4],"sides":"snssnnsnnsnsnnsnssnnnnnnn"}');
INSERT INTO games VALUES(4,2,0,0,1,0,'5,1,2,5/2/2,4,0,1/2 s play 1 0','0,0,0,0/12/0,0,0,0/12 - over 1 0',0,'normal','{"microseconds":[180,56,104,48,67,43,65,36,27,22,45,5273,130,52,661,560,60,80,47,35,67,67],"moves":[2,1,4,1,2,1,2,1,2,3,2,4,1,2,1,3,1,2,2,4,3,4],"sides":"snsnsnsnnnssnnssnsnnss"}');
INSERT INTO games VALUES(5,3,0,0,0,1,'5,1,6,1/2/0,6,0,1/2 s play 1 0','0,0,0,0/12/0,0,0,0/12 - over 1 0',0,'normal','{"microseconds":[227,67,67,30,330,57,32,31,37,36,32,31,31,34,34,61,63,46,36,34,36,38,37,39,62,36,42,58],"moves":[1,2,1,3,1,2,4,1,3,2,1,2,3,2,1,4,1,3,2,4,1,1,2,2,3,3,4,4],"sides":"snsnsnnnsnsssnsnnsnnsnsnsnsn"}');
INSERT INTO games VALUES(6,3,0,0,1,0,'5,1,6,1/2/0,6,0,1/2 s play 1 0','0,0,0,0/13/0,0,0,0/11 - over 1 0',2,'normal','{"microseconds":[71,45,36,44,5513,142,3752,117,77,102,67,39,33,38,70,40,68,64,42,64,68,60,60,64,57],"moves":[2,1,2,2,1,3,1,4,1,3,2,1,2,3,2,1,4,1,3,2,4,1,2,3,4],"sides":"snnsnsnssnsnnnsnssnssssss"}');
INSERT INTO games VALUES(7,4,0,0,0,1,'5,3,0,1/2/5,0,1,5/2 s play 1 0','0,0,0,0/10/0,0,0,0/14 - over 1 0',-4,'normal','{"microseconds":[26,62,35,64,34,94,33,28,219,210,79,198,198,5165,90,42,45,79,169,113,126,68,91,114],"moves":[1,3,1,2,1,2,1,2,2,4,1,1,3,1,2,3,2,4,1,3,4,2,3,4],"sides":"snsnsnssnnsnnsnsnnnnnnnn"}');
INSERT INTO games VALUES(8,4,0,0,1,0,'5,3,0,1/2/5,0,1,5/2 s play 1 0','0,0,0,0/13/0,0,0,0/11 - over 1 0',2,'normal','{"microseconds":[37,66,37,37,47,58,37,84,52,121,52,98,48,174,1883,4334,60,69,98,49,45,52,28,66,73,44,43],"moves":[2,3,1,2,2,2,1,2,2,3,1,1,1,2,1,3,4,1,2,2,4,3,4,1,2,3,4],"sides":"ssnsnsnsnsnsnsnsssnsnssssss"}');
COMMIT;
